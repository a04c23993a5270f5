from kortbord.pages.static_files import stripped


def test_comments_and_indentation_are_left_out_and_every_line_keeps_its_number():
    source = b"/**\n * Its job.\n */\nrun();\n  /** @type {number} */\n  let size;\n  // Why.\n"
    assert stripped(source) == b"\n\n\nrun();\n\nlet size;\n\n"


def test_code_between_comments_stays():
    source = b'/** @type {Node} */ (node).remove();\nconst glob = "a/*";\n/* Last. */\n'
    assert stripped(source) == source.replace(b"/* Last. */", b"")
