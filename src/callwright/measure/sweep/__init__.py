"""Models × strategies × sampling settings × suites from one file, in this process or on a Dask cluster."""
