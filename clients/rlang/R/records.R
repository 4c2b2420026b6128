#' The records that a store returns
#'
#' A record is a named list with every field present, and `NULL` where one is unset. Several
#' records come as an unnamed list. Ids are strings, and times are `POSIXct` in UTC. See
#' [from_json()] for `metadata`, `arguments`, `result` and `properties`.
#'
#' * Message: `id`, `role`, `content`, `timestamp`, `embedding`, `metadata`.
#' * Conversation: `id`, `session_id`, `messages`, `title`, `created_at`, `updated_at`.
#' * Session: `session_id`, `message_count`, `created_at`, `updated_at`.
#' * Entity: `id`, `name`, `type`, `subtype`, `description`, `embedding`, `canonical_name`,
#'   `created_at`.
#' * Preference: `id`, `category`, `preference`, `context`, `embedding`.
#' * Fact: `id`, `subject`, `predicate`, `object`, `embedding`.
#' * Relationship: `id`, `source_id`, `target_id`, `relationship_type`, `properties`.
#' * Trace: `id`, `session_id`, `task`, `steps`, `outcome`, `success`, `started_at`,
#'   `completed_at`.
#' * Step: `id`, `trace_id`, `step_number`, `thought`, `action`, `observation`, `tool_calls`.
#' * Tool call: `id`, `tool_name`, `arguments`, `result`, `status`, `duration_ms`, `error`.
#' * Tool statistics: `name`, `total_calls`, `successful_calls`, `failed_calls`, `success_rate`,
#'   `avg_duration_ms`.
#'
#' @name records
NULL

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

record <- function(...) {
  fields <- list(...)
  function(values, path) {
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
}

read_text <- checked(is_string, "text")
read_flag <- checked(is_flag, "true or false")
read_whole <- checked(is_whole, "an integer")
read_number <- checked(is_number, "a number")
read_object <- checked(is_object, "an object")
read_any <- function(values, path) values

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

read_greeting <- nullable(record(
  ok = if_absent(TRUE, read_flag),
  protocol_version = optional_text,
  name = optional_text,
  version = optional_text
))

read_deletion <- record(deleted = read_flag)

read_message <- record(
  id = read_text,
  role = read_text,
  content = read_text,
  timestamp = read_time,
  embedding = read_embedding,
  metadata = callers_object
)

read_conversation <- record(
  id = read_text,
  session_id = read_text,
  messages = if_absent(list(), list_of(read_message)),
  title = optional_text,
  created_at = read_time,
  updated_at = optional_time
)

read_session <- record(
  session_id = read_text,
  message_count = read_counter,
  created_at = read_time,
  updated_at = optional_time
)

read_entity <- record(
  id = read_text,
  name = read_text,
  type = read_text,
  subtype = optional_text,
  description = optional_text,
  embedding = read_embedding,
  canonical_name = optional_text,
  created_at = read_time
)

read_preference <- record(
  id = read_text,
  category = read_text,
  preference = read_text,
  context = optional_text,
  embedding = read_embedding
)

read_fact <- record(
  id = read_text,
  subject = read_text,
  predicate = read_text,
  object = read_text,
  embedding = read_embedding
)

read_relationship <- record(
  id = read_text,
  source_id = read_text,
  target_id = read_text,
  relationship_type = read_text,
  properties = callers_object
)

read_tool_call <- record(
  id = read_text,
  tool_name = read_text,
  arguments = callers_object,
  result = read_any,
  status = if_absent("pending", checked(is_status, "a tool call status")),
  duration_ms = nullable(read_whole),
  error = optional_text
)

read_step <- record(
  id = read_text,
  trace_id = read_text,
  step_number = read_whole,
  thought = optional_text,
  action = optional_text,
  observation = optional_text,
  tool_calls = if_absent(list(), list_of(read_tool_call))
)

read_trace <- record(
  id = read_text,
  session_id = read_text,
  task = read_text,
  steps = if_absent(list(), list_of(read_step)),
  outcome = optional_text,
  success = nullable(read_flag),
  started_at = read_time,
  completed_at = optional_time
)

read_tool_stats <- record(
  name = read_text,
  total_calls = read_counter,
  successful_calls = read_counter,
  failed_calls = read_counter,
  success_rate = if_absent(0, read_number),
  avg_duration_ms = nullable(read_number)
)
