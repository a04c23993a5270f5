# Kortbord behind Caddy, which gets and renews the certificate. See docs/hosting.md.
#
#   echo KORTBORD_DOMAIN=cards.example.org > .env
#   docker compose up --detach --build --wait

# The volumes are named after this, and so do not depend on the folder's name.
name: kortbord

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # Unlike the default, it rotates.

services:
  kortbord:
    <<: *confined
    build: .
    # Reaps the experts' processes, and lets SIGTERM end a server that is still starting.
    init: true
    stop_grace_period: 30s
    env_file: .env
    environment:
      KORTBORD_PUBLIC_URL: https://${KORTBORD_DOMAIN:?write it in .env, such as cards.example.org}
      KORTBORD_TRUSTED_PROXY: &caddy-address ${KORTBORD_NETWORK:-10.213.87}.2
    volumes:
      - games:/data
    tmpfs:
      - /tmp
    networks:
      - inside

  caddy:
    <<: *confined
    image: caddy:2.11-alpine
    user: "10002:10002"
    # The image's program is marked with this capability, and does not start without it.
    cap_add: [NET_BIND_SERVICE]
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0
    depends_on:
      - kortbord
    environment:
      KORTBORD_DOMAIN: ${KORTBORD_DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    networks:
      outside:
      inside:
        ipv4_address: *caddy-address

volumes:
  games:
  certificates:

networks:
  outside:
  inside:
    internal: true
    ipam:
      config:
        - subnet: ${KORTBORD_NETWORK:-10.213.87}.0/24
          # Docker hands out only these, so no other container gets the trusted address.
          ip_range: ${KORTBORD_NETWORK:-10.213.87}.128/25
