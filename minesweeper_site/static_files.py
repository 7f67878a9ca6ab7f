from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise alone measures each file once, and would cut an edited one to its old length."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if (url := request.path_info) in self.files:
            self.files[url] = self.find_file(url)
        response: HttpResponseBase = super().__call__(request)
        return response
