"""Every view, form, template tag and address."""
