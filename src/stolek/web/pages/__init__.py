"""The pages, and the forms that come back from them."""
