from dataclasses import dataclass, field

DEFAULT_RATE_LIMIT = 1200


@dataclass(frozen=True)
class Settings:
    database_url: str = field(repr=False)  # as libpq reads it
    admin_token: str = field(repr=False)
    rate_limit: int = DEFAULT_RATE_LIMIT  # requests a minute for each member's token; 0 for no limit
    cors_origins: tuple[str, ...] = ()
    demo: bool = False
