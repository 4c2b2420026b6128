# jsonlite's writer rounds numbers, renames empty keys and unboxes by guesswork, so the package
# has its own. It works on a whole level of the tree at once, which R does far faster than
# recursing into each value.

max_depth <- 256L

#' @rdname from_json
#' @export
to_json <- function(value) write_values(list(value), 0L)

write_values <- function(values, depth) {
  if (depth > max_depth) stop("nested more than ", max_depth, " levels deep", call. = FALSE)
  kinds <- vapply(values, json_kind, "", USE.NAMES = FALSE)
  written <- character(length(values))
  for (kind in unique(kinds)) {
    chosen <- kinds == kind
    group <- values[chosen]
    written[chosen] <- switch(kind,
      "NULL" = "null",
      list = write_lists(group, depth),
      vector = write_lists(lapply(group, vector_to_list), depth),
      factor = ,
      Date = write_scalars(vapply(group, as.character, ""), "character"),
      integer64 = write_scalars(vapply(group, as.character, ""), "big_integer"),
      write_scalars(unlist(group, use.names = FALSE), kind)
    )
  }
  written
}

json_kind <- function(value) {
  if (is.null(value)) {
    return("NULL")
  }
  kind <- oldClass(value)
  kind <- if (is.null(kind)) typeof(value) else class_kind(value)
  if (!is.null(attr(value, "dim"))) stop("JSON cannot hold a matrix", call. = FALSE)
  if (is.atomic(value) && (length(value) != 1L || !is.null(names(value)))) "vector" else kind
}

class_kind <- function(value) {
  known <- c("AsIs", "POSIXct", "big_integer", "integer64", "factor", "Date")
  kind <- known[inherits(value, known, which = TRUE) > 0L][1L]
  if (is.na(kind) || is.data.frame(value)) {
    stop("JSON cannot hold an object of class ", toString(class(value)), call. = FALSE)
  }
  if (kind %in% c("POSIXct", "Date")) check_finite(unclass(value))
  if (kind == "AsIs") "vector" else kind
}

check_finite <- function(values) {
  if (any(is.infinite(values))) stop("JSON cannot hold an infinity", call. = FALSE)
}

vector_to_list <- function(vector) {
  oldClass(vector) <- setdiff(oldClass(vector), "AsIs")
  items <- lapply(seq_along(vector), function(at) vector[[at]])
  names(items) <- names(vector)
  items
}

write_lists <- function(lists, depth) {
  keys <- lapply(lists, names)
  named <- !vapply(keys, is.null, NA)
  if (any(vapply(keys, anyDuplicated.default, 0L) > 0L)) {
    stop("a list has the same name twice, or is only partly named", call. = FALSE)
  }
  sizes <- lengths(lists)
  items <- write_values(unlist(lists, recursive = FALSE, use.names = FALSE), depth + 1L)
  keyed <- rep.int(named, sizes)
  if (any(keyed)) {
    quoted <- write_scalars(unlist(keys, use.names = FALSE), "character")
    items[keyed] <- paste0(quoted, ":", items[keyed])
  }
  before <- cumsum(sizes) - sizes
  join <- function(at) paste(items[before[[at]] + seq_len(sizes[[at]])], collapse = ",")
  paste0(c("[", "{")[named + 1L], vapply(seq_along(lists), join, ""), c("]", "}")[named + 1L])
}

write_scalars <- function(values, kind) {
  if (is.atomic(values) && anyNA(values)) {
    stop("JSON cannot hold NA or NaN; use NULL", call. = FALSE)
  }
  switch(kind,
    logical = c("false", "true")[values + 1L],
    integer = sprintf("%d", values),
    double = write_doubles(values),
    character = write_strings(values),
    big_integer = unclass(big_integer(values)),
    POSIXct = write_times(values),
    stop("JSON cannot hold a value of type ", kind, call. = FALSE)
  )
}

write_doubles <- function(values) {
  check_finite(values)
  written <- sprintf("%.0f", values)
  floats <- values != trunc(values) | abs(values) >= 2^53 | written == "-0"
  if (any(floats)) written[floats] <- write_floats(values[floats])
  written
}

write_floats <- function(values) {
  written <- sprintf("%.15g", values)
  # as.numeric() does not always round correctly, so jsonlite judges whether 15 digits suffice.
  inexact <- unlist(jsonlite::parse_json(paste0("[", toString(written), "]"))) != values
  written[inexact] <- sprintf("%.17g", values[inexact])
  sub("^(-?[0-9]+)$", "\\1.0", written)
}

write_strings <- function(text) {
  text <- as_utf8(text)
  special <- has_match('[\\x01-\\x1f"\\\\]', text)
  if (any(special)) text[special] <- escape(text[special])
  paste0('"', text, '"')
}

escape <- function(text) {
  text <- gsub('(["\\\\])', "\\\\\\1", text, perl = TRUE, useBytes = TRUE)
  controls <- tabulate(as.integer(unlist(lapply(text, charToRaw))), 31L)
  for (code in which(controls > 0L)) {
    text <- gsub(intToUtf8(code), sprintf("\\u%04x", code), text, fixed = TRUE, useBytes = TRUE)
  }
  Encoding(text) <- "UTF-8"
  text
}

write_times <- function(seconds) {
  # format() cuts fractions off, where a double needs rounding to give its microseconds back.
  micros <- round((seconds - floor(seconds)) * 1e6)
  time <- as.POSIXlt(.POSIXct(floor(seconds) + micros %/% 1e6, "UTC"))
  sprintf(
    '"%04d-%02d-%02dT%02d:%02d:%02.0f.%06.0f+00:00"',
    time$year + 1900L, time$mon + 1L, time$mday, time$hour, time$min, time$sec, micros %% 1e6
  )
}
