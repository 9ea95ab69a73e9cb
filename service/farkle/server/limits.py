"""What one worker may hold, and for how long. docs/operating.md explains each."""

KIB, MIB = 1024, 1024 * 1024

CONNECTIONS = 1000
HEADER_BYTES = 32 * KIB
HEADER_SECONDS = 5
REPLY_SECONDS = 15

# Bodies up to this size are outside the budget for uploads, so no flood can refuse them.
SMALL_BYTES = 16 * KIB
UPLOAD_BUDGET_BYTES = 8 * MIB
# For replies not yet taken, and for headers and small bodies not yet complete.
HOLDING_BUDGET_BYTES = 8 * MIB
# What a connection may hold outside that budget.
FREE_HOLDING_BYTES = 4 * KIB
# The kernel's buffer for each reply would otherwise grow to megabytes, on the container's bill.
SEND_BUFFER_BYTES = 64 * KIB
# What a chunked body may spend on chunk sizes, as parsing costs by the chunk.
CHUNK_FRAMING_BYTES = 32 * KIB

# A job is never refused within its first moments, and never waits until it has proved long.
QUICK_JOB_SECONDS = 0.003
# About what the first advice under new rules takes, which would otherwise be done many times over.
LONG_JOB_SECONDS = 0.05
TIME_SLICE_SECONDS = 0.004
RUNNING_JOBS = 2
WAITING_JOBS = 8
WAIT_SECONDS = 10
# A worker is behind, and does only quick jobs, after this much CPU without a look at its sockets,
# or while this many clients wait to be accepted.
BACKLOG_SECONDS = 0.3
BACKLOG_CLIENTS = 100
