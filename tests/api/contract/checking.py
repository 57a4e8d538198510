from jsonschema import Draft202012Validator


def breaches(document, schema, value):
    validator = Draft202012Validator(schema | {"components": document["components"]})
    return [f"{error.json_path}: {error.message[:300]}" for error in validator.iter_errors(value)]
