# Follows the cursors of a list that comes in pages, and joins the pages.
all_pages <- function(page_size, cursor, read_after) {
  if (!is_number(page_size) || !is_whole(page_size) || page_size < 1) {
    stop_invalid("page_size", "must be one whole number, 1 or more")
  }
  pages <- list()
  repeat {
    page <- read_after(cursor)
    pages[[length(pages) + 1L]] <- page
    if (length(page) < page_size) {
      return(do.call(c, pages))
    }
    following <- page[[length(page)]]$cursor %||% ""
    if (following %in% c("", cursor)) {
      stop_bad_reply("the store does not page: a full page has no new cursor")
    }
    cursor <- following
  }
}
