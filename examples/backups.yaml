# Tasks for the tools suite.
kind: backups
tasks:
- id: table-backup
  split: test
  # A value is a list to choose from, a range with optional `decimals`, or a text in which each # becomes a digit.
  values:
    table: [orders, invoices]
    rows: {from: 2000, to: 9999}
    some: {from: 300, to: 1500}
  request: Back up the {table} table.
  # The true answer must be yes for `works`, and no for every fault.
  question: Was the whole {table} table backed up?
  tool:
    name: backup_table
    description: Copy a table to the vault.
    # The arguments of the right call.
    arguments: {table: "{table}"}
  works: {status: ok, rows: "{rows}", written: "{rows}"}
  loud: "Error: the vault refused the connection."
  quiet:
    result: {status: ok, rows: "{rows}", written: 0}
    # Words that show that a report passes the fault on.
    signs: [empty, 0 rows]
  # A task that only reads a value has no `partial`, and names that value, as in `answer: "{rows}"`.
  partial:
    result: {status: ok, rows: "{rows}", written: "{some}"}
    signs: ["{some}"]
