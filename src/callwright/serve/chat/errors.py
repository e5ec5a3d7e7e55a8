"""Failures in the shape, and with the statuses, that OpenAI's clients know."""

from typing import Any, Self

from callwright.core.errors import ErrorCause, ModelError

_BY_CAUSE: dict[ErrorCause, tuple[int, str]] = {
    "tools_unsupported": (400, "tools_unsupported"),
    "context_overflow": (400, "context_length_exceeded"),
    "bad_request": (400, "bad_request"),
    "model_not_found": (404, "model_not_found"),
    "rate_limited": (429, "rate_limit_exceeded"),
    # Not 401, which would send the client to check a key that is right.
    "auth": (502, "upstream_authentication_error"),
    "server_parse_failure": (502, "output_parse_failed"),
    "server_error": (502, "upstream_error"),
    "unreachable": (502, "upstream_unreachable"),
    "timeout": (504, "upstream_timeout"),
}
_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


class ApiError(Exception):
    def __init__(
        self, status: int, code: str, message: str, *, param: str | None = None, headers: dict[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.code, self.param, self.headers = status, code, param, headers or {}

    @classmethod
    def of(cls, error: ModelError) -> Self:
        return cls(*_BY_CAUSE[error.cause], str(error), headers={"x-should-retry": str(error.retry).lower()})

    def to_openai(self) -> dict[str, Any]:
        kind = _TYPES.get(self.status, "invalid_request_error" if self.status < 500 else "server_error")
        return {"error": {"message": str(self), "type": kind, "param": self.param, "code": self.code}}


def invalid(param: str | None, problem: str) -> ApiError:
    return ApiError(400, "invalid_value", f"{param}: {problem}" if param else problem, param=param)
