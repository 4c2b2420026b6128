# Reviews the other agents: how many reached their goal, and which of their tools fails most.

library(graphtck.memory)

session <- "demo-rlang"
memory <- MemoryClient$new(Sys.getenv("MEMORY_ENDPOINT"))
others <- memory$reasoning$list_traces()
trace <- memory$reasoning$start_trace(session, "Review the other agents' tools")
step <- memory$reasoning$add_step(trace$id, thought = "The lowest success rate needs work first.")

tools <- do.call(rbind, lapply(memory$reasoning$get_tool_stats(), function(stats) {
  as.data.frame(stats[c("name", "total_calls", "successful_calls", "success_rate")])
}))
weakest <- tools[which.min(tools$success_rate), ]
interval <- binom.test(weakest$successful_calls, weakest$total_calls)$conf.int
call <- memory$reasoning$record_tool_call(
  step$id, "binomial_interval", list(tool = weakest$name),
  result = as.list(interval)
)

outcome <- sprintf(
  paste(
    "%d of %d agents succeeded, in %d tool calls. The weakest tool is %s:",
    "it works %.0f%% of the time (95%% interval: %.0f to %.0f%%)."
  ),
  sum(vapply(others, function(other) isTRUE(other$success), logical(1))), length(others),
  sum(tools$total_calls), weakest$name,
  100 * weakest$success_rate, 100 * interval[1], 100 * interval[2]
)
said <- memory$short_term$add_message(session, "assistant", outcome)
trace <- memory$reasoning$complete_trace(trace$id, outcome = outcome, success = TRUE)
