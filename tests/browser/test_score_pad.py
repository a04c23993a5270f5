from playwright.sync_api import expect


def choose(visitor, **choices):
    for label, choice in choices.items():
        group = visitor.page.get_by_role("group", name=label.replace("_", " "), exact=True)
        group.get_by_role("radio", name=str(choice), exact=True).check()


def test_a_pad_is_kept_corrected_followed_and_exported(visit):
    me = visit("small").open()
    me.page.get_by_role("link", name="Score pad").click()
    for number, name in enumerate(["Åse", "Per", "<i>Liv</i>", "Ola"], 1):
        me.page.get_by_label(f"Player {number}").fill(name)
    me.page.get_by_text("House rules").click()
    me.page.get_by_label("The soloist may call a partner").select_option("known")
    assert me.faults() == []
    me.tap("Start the pad")
    expect(me.page.locator(".headline")).to_have_text("Ola deals round 1 of 12.")

    me.tap("Enter round 1", "Save")
    expect(me.page.locator(".toast")).to_contain_text("Choose the soloist")
    choose(me, Soloist="Per", Partner="<i>Liv</i>", Bid=6, Tricks_taken=7)
    assert me.faults() == []
    me.tap("Save")
    expect(me.page.locator(".totals td")).to_have_text(["0", "13", "13", "0"])

    follower = visit()
    follower.page.goto(me.page.get_by_label("Link to the pad").input_value())
    expect(follower.page.locator(".headline")).to_have_text("Åse deals round 2 of 12.")
    assert follower.page.locator("main button").all_inner_texts() == ["Copy"]

    me.page.reload()
    fits = "it => { it.textContent = '−120'; return it.scrollWidth <= it.clientWidth }"
    assert me.page.locator(".totals td").first.evaluate(fits)
    me.page.get_by_title("Correct round 1").click()
    choose(me, Tricks_taken=5)
    me.tap("Save")
    expect(follower.page.locator(".totals td")).to_have_text(["1", "−3", "−3", "1"])
    assert me.faults() == []
    with me.page.expect_download() as download:
        me.page.get_by_role("link", name="Download as CSV").click()
    assert download.value.path().read_text("utf-8-sig").endswith(";1;-3;-3;1\n")
    me.page.get_by_role("link", name="New pad").click()
    expect(me.page.get_by_label("Player 3")).to_have_value("<i>Liv</i>")
