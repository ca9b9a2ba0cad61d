"""The browser front end. Its scripts only draw what the server sends."""
