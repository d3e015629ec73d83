"""The order form and its receipts."""
