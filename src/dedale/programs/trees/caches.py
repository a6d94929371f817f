"""Sees the hits of `functools.cache`, which answers in C without calling the function."""

import functools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any

FACTORY = "_lru_cache_wrapper"  # `lru_cache` looks this up in its module, each time that it wraps
Cache = getattr(functools, FACTORY)
# It is told a function's code, the arguments of a call and the answer that was kept.
OnHit = Callable[[CodeType, list[object], object], None]


class Caches:
    def __init__(self, on_hit: OnHit) -> None:
        self.on_hit: OnHit | None = on_hit
        self.swapped: list[tuple[dict[str, Any], str, object]] = []

    @contextmanager
    def watched(self) -> Iterator[None]:
        def factory(function: Any, *settings: Any) -> Any:
            is_learners = "__learner__" in getattr(function, "__globals__", ())
            cache = Cache(function, *settings)
            return self.telling(cache, function) if is_learners else cache

        setattr(functools, FACTORY, factory)
        try:
            yield
        finally:
            setattr(functools, FACTORY, Cache)
            self.on_hit = None
            for names, name, cache in self.swapped:
                names[name] = cache

    def watch_globals(self, names: dict[str, Any]) -> None:
        """These caches were made before the run, as in a notebook or an exercise."""
        for name, value in list(names.items()):
            if type(value) is Cache and hasattr(value.__wrapped__, "__code__"):
                self.swapped.append((names, name, value))
                names[name] = functools.wraps(value)(self.telling(value, value.__wrapped__))

    def telling(self, cache: Any, function: Any) -> Any:
        def call(*arguments: object, **named: object) -> object:
            before = cache.cache_info()
            sys.setrecursionlimit(sys.getrecursionlimit() + 1)  # this call is not the learner's
            try:
                answer = cache(*arguments, **named)
            finally:
                sys.setrecursionlimit(sys.getrecursionlimit() - 1)
            if self.on_hit and cache.cache_info().misses == before.misses:
                self.on_hit(function.__code__, [*arguments, *named.values()], answer)
            return answer

        vars(call).update(cache_info=cache.cache_info, cache_clear=cache.cache_clear)
        return call
