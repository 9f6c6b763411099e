"""The languages that the page can be shown in."""

from fastapi import APIRouter

from ....engine.text.languages import language_for, languages

router = APIRouter()


@router.get("/languages")
async def list_languages(locale: str = "") -> dict[str, object]:
    known = [{"code": code, "name": about.name, "tag": about.tag} for code, about in languages().items()]
    return {"languages": known, "for_locale": language_for(locale)}
