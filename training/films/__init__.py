"""Made films of whole tables, with the truth about what happens in them."""
