#' An integer too large for a double
#'
#' A double holds every integer below 2^53. A larger one is read as a `big_integer`: its digits,
#' as text, which are written back as a JSON number. Pass it to `bit64::as.integer64()` or
#' `as.numeric()` for arithmetic. An `integer64` can be sent as it is.
#'
#' @param digits Decimal digits as text, with an optional minus sign.
#' @returns A character vector of class `big_integer`.
#' @examples
#' to_json(list(id = big_integer("9007199254740993")))
#' @export
big_integer <- function(digits) {
  if (!is.character(digits) || !all(grepl("^-?(0|[1-9][0-9]*)$", digits))) {
    stop_invalid("digits", "must be text that spells an integer")
  }
  structure(as.character(digits), class = "big_integer")
}

#' @export
`[.big_integer` <- function(x, ...) big_integer(NextMethod())

#' @export
`[[.big_integer` <- function(x, ...) big_integer(NextMethod())

#' @export
print.big_integer <- function(x, ...) {
  print(unclass(x), quote = FALSE, ...)
  invisible(x)
}
