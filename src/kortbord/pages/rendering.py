"""A page's HTML."""

from collections.abc import Mapping

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from kortbord.games import GAMES
from kortbord.i18n import Language, languages
from kortbord.pages import FOLDER
from kortbord.pages.catalogue import Page
from kortbord.pages.game_pages import game_pages
from kortbord.pages.page_data import page_data
from kortbord.pages.static_files import edition, static_files, with_imports

_templates = Environment(
    loader=FileSystemLoader(FOLDER / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


def render_page(
    page: Page,
    language: Language,
    root: str,
    data: Mapping[str, object],
    site: Mapping[str, object] | None = None,
) -> str:
    """`root` is the home page's relative address, and `data` is given to the scripts.

    `site` is the `Site` of ``static/js/lib/page.js``, for a page of the static site.
    """
    folders = (page.scripts[0].split("/")[-2], *(["site"] if site else []))
    data = {**page_data(language, folders), "root": root, **page.data, **data}
    return _templates.get_template(page.template).render(
        _=language.gettext,
        ngettext=language.ngettext,
        language=language,
        languages=languages().values(),
        games={name: GAMES[name] for name in game_pages()},
        game_pages=game_pages(),
        root=root,
        # A file host has a page as a folder's index.
        link=lambda path: root.removeprefix("./") + path + ("/" if site else ""),
        static=f"{site['top'] if site else root}static/{edition()}",
        site=site,
        scripts=with_imports(*page.scripts, *(["js/site/main.js"] if site else [])),
        data={**data, "site": site} if site else data,
        **page.values,
    )


def render_unreachable(language: Language) -> str:
    """The page that a server's service worker shows in place of the browser's error."""
    style = static_files()["css/pages/unreachable.css"].decode()
    template = _templates.get_template("unreachable.html")
    return template.render(_=language.gettext, language=language, style=style)
