"""Files to upload to print-on-demand services, for the products that each one sells."""
