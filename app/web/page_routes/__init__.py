"""The routes that only the page needs, under /page. They change with it, so the OpenAPI description omits them."""

from fastapi import APIRouter

from . import backup, current, drafts, hands, hosting, house_rules, languages, lessons, many_hands, readings

router = APIRouter()
for _module in (backup, current, drafts, hands, hosting, house_rules, languages, lessons, many_hands, readings):
    router.include_router(_module.router)
