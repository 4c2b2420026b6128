# A reader takes one field's values from a list of records, all at once for speed, and returns
# them checked and converted. `path` names the field in errors.
checked <- function(test, expected) {
  function(values, path) {
    if (!all(vapply(values, test, NA))) stop_bad_reply(path, "must be", expected)
    values
  }
}

nullable <- function(read) {
  function(values, path) {
    set <- !vapply(values, is.null, NA)
    if (any(set)) values[set] <- read(values[set], path)
    values
  }
}

if_absent <- function(default, read) structure(read, default = list(default))

list_of <- function(read) {
  read_array <- checked(function(x) is.list(x) && is.null(names(x)), "an array")
  function(values, path) {
    sizes <- lengths(read_array(values, path))
    if (all(sizes == 0L)) {
      return(values)
    }
    items <- read(unlist(values, recursive = FALSE), paste0(path, "[]"))
    before <- cumsum(sizes) - sizes
    lapply(seq_along(values), function(at) items[before[[at]] + seq_len(sizes[[at]])])
  }
}

list_or_empty <- function(read) if_absent(list(), list_of(read))

record <- function(...) {
  fields <- list(...)
  read_record <- function(values, path) {
    read_object(values, path)
    columns <- fields
    for (name in names(fields)) {
      read <- fields[[name]]
      column <- lapply(values, .subset2, name)
      if (!is.null(attr(read, "default"))) {
        column[!vapply(values, function(x) any(names(x) == name), NA)] <- attr(read, "default")
      }
      columns[[name]] <- read(column, paste0(path, ".", name))
    }
    .mapply(list, columns, NULL)
  }
  structure(read_record, fields = fields)
}

extended <- function(base, ...) do.call(record, c(attr(base, "fields"), list(...)))

page_of <- function(read) list_of(extended(read, cursor = optional_text))

read_text <- checked(is_string, "text")
read_flag <- checked(is_flag, "true or false")
read_whole <- checked(is_whole, "an integer")
read_number <- checked(is_number, "a number")
read_object <- checked(is_object, "an object")
read_any <- function(values, path) values
text_or_null <- function(values, path) lapply(values, function(x) if (is_string(x)) x)

read_time <- function(values, path) {
  text <- unlist(read_text(values, path))
  pattern <- "^(.{10})[T ](.{8})(\\.\\d+)?(?:Z|([+-])(\\d\\d):?(\\d\\d)?)?$"
  part <- function(groups) sub(pattern, groups, text, perl = TRUE)
  seconds <- unclass(as.POSIXct(strptime(part("\\1 \\2"), "%Y-%m-%d %H:%M:%S", tz = "UTC")))
  if (anyNA(seconds) || !all(has_match(pattern, text))) {
    stop_bad_reply(path, "must be an ISO 8601 time")
  }
  # The zeros stand in for a missing part: a time without an offset is in UTC.
  offset <- 3600 * as.numeric(part("\\40\\5")) + 60 * as.numeric(part("\\40\\6"))
  lapply(as.vector(seconds) - offset + as.numeric(part("0\\3")), .POSIXct, tz = "UTC")
}

optional_text <- nullable(read_text)
optional_time <- nullable(read_time)
read_embedding <- nullable(list_of(read_number))
read_counter <- if_absent(0L, read_whole)
callers_object <- if_absent(json_object(), read_object)
