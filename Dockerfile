# See "In containers" in docs/hosting.md.

FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
# Wheels only, since there is no compiler here.
RUN python -m venv --without-pip /opt/kortbord \
    && python -m pip --python /opt/kortbord/bin/python install \
        --no-cache-dir --only-binary :all: --constraint constraints.txt .

FROM python:3.13-slim
# A new volume takes its owner and mode from this folder.
RUN groupadd --gid 10001 kortbord \
    && useradd --uid 10001 --gid 10001 --no-create-home --shell /usr/sbin/nologin kortbord \
    && install -d -o 10001 -g 10001 -m 700 /data
COPY --from=build /opt/kortbord /opt/kortbord
ENV PATH=/opt/kortbord/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    KORTBORD_HOST=0.0.0.0 \
    KORTBORD_PORT=8000 \
    KORTBORD_DATA=/data \
    NUMBA_CACHE_DIR=/data/cache
USER 10001:10001
VOLUME /data
EXPOSE 8000
# Unlike urllib, http.client ignores the proxy variables that Docker may hand to a container.
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s --retries=3 \
    CMD ["python", "-I", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['KORTBORD_PORT']), timeout=5); c.request('GET', '/healthz'); r = c.getresponse(); print(r.read().decode()); sys.exit(r.status != 200)"]
STOPSIGNAL SIGTERM
# With no shell in between, the signal reaches the server.
CMD ["kortbord", "serve", "--no-browser", "--json-logs"]
