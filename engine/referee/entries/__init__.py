"""What a table says happened: a frozen class for each kind of entry, read once from what was typed."""
