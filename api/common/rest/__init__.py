"""Our base view, fields and serializers, on the REST framework."""
