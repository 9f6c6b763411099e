"""The public routes, under /api. Each module has a `router`. Add to them freely, and take nothing away."""
