"""The errors of yfinance 1.9 that a request for prices can raise."""


class YFTickerMissingError(Exception):
    pass


class YFTzMissingError(YFTickerMissingError):
    pass


class YFPricesMissingError(YFTickerMissingError):
    pass


class YFRateLimitError(Exception):
    pass
