"""A page's HTML."""

from collections.abc import Mapping, Sequence

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from kortbord.games import GAMES
from kortbord.i18n import Language, languages
from kortbord.pages import FOLDER
from kortbord.pages.game_pages import game_pages
from kortbord.pages.page_data import page_data
from kortbord.pages.static_files import edition, with_imports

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
    template: str,
    scripts: Sequence[str],
    language: Language,
    root: str,
    data: Mapping[str, object],
    **values: object,
) -> str:
    """`root` is the home page's relative address, and `data` is given to the scripts."""
    return _templates.get_template(template).render(
        _=language.gettext,
        ngettext=language.ngettext,
        language=language,
        languages=languages().values(),
        games={name: GAMES[name] for name in game_pages()},
        game_pages=game_pages(),
        root=root,
        static=f"{root}static/{edition()}",
        scripts=with_imports(*scripts),
        data={**page_data(language, scripts[0]), "root": root, **data},
        **values,
    )
