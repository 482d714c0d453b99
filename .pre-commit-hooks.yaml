# A change to one file can break any root that reaches it, so the hooks take no file names.
- id: preplan
  name: preplan
  description: Finds the type and unknown-value errors of a Terraform or OpenTofu plan.
  entry: preplan
  language: node
  files: \.(tf|tofu|tfvars)(\.json)?$|(^|/)\.preplan\.ya?ml$
  pass_filenames: false

- id: preplan-fix
  name: preplan --fix
  description: Applies preplan's safe rewrites, and reports what is left.
  entry: preplan --fix
  language: node
  files: \.(tf|tofu|tfvars)(\.json)?$|(^|/)\.preplan\.ya?ml$
  pass_filenames: false
