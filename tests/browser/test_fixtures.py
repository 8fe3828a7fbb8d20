"""The browser fixtures can fail: they notice what the other tests rely on them to notice."""

STRICT = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'">"""


def test_console_errors_exceptions_and_breaches_of_policy_are_noticed(page, page_errors):
    page.goto(f"data:text/html,{STRICT}")
    with page.expect_console_message(lambda message: message.text.startswith("CSP")):
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    with page.expect_event("pageerror"):
        page.evaluate("console.error('logged'); setTimeout(() => { throw Error('thrown') })")
    for word in ("CSP", "logged", "thrown"):
        assert any(word in error for error in page_errors)
    page_errors.clear()


def test_axe_finds_a_button_without_a_name(page, axe):
    page.set_content(f"{STRICT}<button></button>")
    assert any(fault.startswith("button-name") for fault in axe(page))
