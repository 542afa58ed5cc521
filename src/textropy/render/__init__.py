"""From results to what people see: the terminal, files, pages and charts."""
