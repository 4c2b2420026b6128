#' Read and write JSON exactly
#'
#' These are the conversions that the client applies to metadata, arguments, results and
#' properties. Nothing is simplified or rounded.
#'
#' | JSON | Read as | Also written from |
#' |---|---|---|
#' | object | named list | named vector |
#' | `{}` | `json_object()` | |
#' | array | unnamed list | vector whose length is not 1, or in [I()] |
#' | `null` | `NULL` | |
#' | number | integer or double | |
#' | integer from 2^53 | [big_integer()] | `bit64::integer64` |
#' | string | character | factor, `Date`, `POSIXct` (in UTC, to the microsecond) |
#'
#' It is an error to write `NA`, `NaN`, an infinity, invalid text, a repeated name, a matrix or
#' an object of any other class, and to read a NUL character or a lone surrogate.
#'
#' @param json JSON, as one string or as UTF-8 bytes.
#' @param value The value to write.
#' @param ... Named members.
#' @returns `from_json()` returns the value, `to_json()` one string, and `json_object()` a named
#'   list, even when it is empty.
#' @examples
#' to_json(list(tags = list("one"), options = json_object(), parent = NULL))
#' str(from_json('{"tags": ["one"], "id": 9007199254740993}'))
#' @export
from_json <- function(json) {
  if (is.raw(json)) {
    if (any(json == as.raw(0L))) stop("JSON cannot hold a NUL byte", call. = FALSE)
    json <- rawToChar(json)
    Encoding(json) <- "UTF-8"
  }
  json <- as_utf8(json)
  check_escapes(json)
  rounded <- jsonlite::parse_json(json)
  if (!has_match("(?:^|[\\s:,[])-?(?:\\d{16}|[\\d.]+[eE])", json)) {
    return(rounded)
  }
  # jsonlite rounds large integers. So parse again with them quoted: they are the places where
  # one tree has a number and the other a string.
  string <- '"(?:[^"\\\\]++|\\\\.)*+"(*SKIP)(*FAIL)'
  long_integer <- "(?<![\\d.eE+-])(-?\\d{16,}+)(?![.eE])"
  quoted <- gsub(paste0(string, "|", long_integer), '"\\1"', json, perl = TRUE, useBytes = TRUE)
  Encoding(quoted) <- "UTF-8"
  restore_integers(rounded, jsonlite::parse_json(quoted))
}

#' @rdname from_json
#' @export
json_object <- function(...) {
  members <- list(...)
  names(members) <- names(members) %||% character(length(members))
  members
}

has_match <- function(pattern, text) grepl(pattern, text, perl = TRUE, useBytes = TRUE)

# jsonlite would cut a string at NUL, and turn a lone surrogate into a question mark.
check_escapes <- function(json) {
  harmless <- "(?i)\\\\(?:\\\\|ud[89ab]..\\\\ud[c-f]..)(*SKIP)(*FAIL)"
  if (has_match(paste0(harmless, "|\\\\u(?:0000|d[89a-f])"), json)) {
    stop("R cannot hold text with a NUL character or a lone surrogate", call. = FALSE)
  }
}

restore_integers <- function(rounded, quoted) {
  if (is.list(rounded)) {
    for (at in seq_along(rounded)) {
      rounded[at] <- list(restore_integers(rounded[[at]], quoted[[at]]))
    }
  } else if (is.double(rounded) && abs(rounded) >= 2^53) {
    if (is.character(quoted)) {
      return(big_integer(quoted))
    }
    if (is.infinite(rounded)) stop("a number is too large for a double", call. = FALSE)
  }
  rounded
}

# enc2utf8() alone would spell bytes that it cannot convert as "<ff>".
as_utf8 <- function(text) {
  encodings <- Encoding(text)
  latin1 <- encodings == "latin1"
  if (any(latin1)) text[latin1] <- enc2utf8(text[latin1])
  if (!l10n_info()[["UTF-8"]] && !Sys.getlocale("LC_CTYPE") %in% c("C", "POSIX")) {
    native <- encodings == "unknown"
    text[native] <- iconv(text[native], "", "UTF-8")
  }
  if (anyNA(text) || !all(validUTF8(text))) stop("text is not valid UTF-8", call. = FALSE)
  Encoding(text) <- "UTF-8"
  text
}
