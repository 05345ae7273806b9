"""A story's cards, which are saved apart from its snapshot and only numbered in it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainSerializer, SerializationInfo, ValidationInfo

from companion.decks.model.deck import Card


@dataclass(frozen=True)
class Stock:
    format: Literal[1] = 1
    cards: tuple[Card, ...] = ()

    @cached_property
    def numbers(self) -> dict[int, int]:
        """By each card's identity, since comparing cards would take as long as saving them."""
        return {id(card): number for number, card in enumerate(self.cards)}

    def is_just(self, cards: list[Card]) -> bool:
        return self.numbers.keys() == set(map(id, cards))


def _numbered(card: Card, info: SerializationInfo) -> Any:
    return info.context.numbers.get(id(card), card) if info.context else card


def _looked_up(saved: object, info: ValidationInfo) -> object:
    if type(saved) is not int:
        return saved
    if not (info.context and 0 <= saved < len(info.context.cards)):
        raise ValueError("a card is missing")
    return info.context.cards[saved]


StockCard = Annotated[
    Card,
    PlainSerializer(_numbered),
    BeforeValidator(_looked_up, json_schema_input_type=Card | int),
]
"""Saved as its number in the stock that is given as the context, or in full if it has none."""
