name: preplan
description: Reviews Terraform and OpenTofu pull requests for type and unknown-value errors, with rewrites that work.
branding:
  icon: eye
  color: purple

inputs:
  github-token:
    description: The token that reads the repository and posts the review or the tracking issue.
    default: ${{ github.token }}
  mode:
    description: '`review` reports what a change brings, `audit` reports everything, and `auto` chooses by the event.'
    default: auto
  paths:
    description: Folders to analyse, one a line.
    default: .
  plan-json:
    description: Output of `terraform show -json` or `terraform plan -json`, one `[ROOT=]FILE` a line.
  terraform-version:
    description: The Terraform release to check against.
  tofu-version:
    description: The OpenTofu release to check against.
  var-files:
    description: Variable files to apply, one a line.
  config:
    description: The path of the config file.
  fail-on:
    description: '`error`, `warning` or `never`. Unset, a review fails on new errors and an audit does not fail.'
  comment-on:
    description: 'The lowest severity that gets a comment or an annotation: `error`, `warning`, `note` or `never`.'
    default: warning
  max-comments:
    description: The most inline comments in one review, from 0 to 50. The review's body lists the rest.
    default: '20'
  sarif-file:
    description: Where to write a SARIF report.
  audit-issue:
    description: '`true`, or an issue title, to keep one tracking issue up to date with each audit.'
    default: 'false'
  download-modules:
    description: Whether to download registry and git modules that `.terraform/modules` does not hold.
    default: 'true'
  modules-token:
    description: A token that reads modules in private GitHub repositories.

outputs:
  errors:
    description: The number of errors. In a review, only new ones.
  warnings:
    description: The number of warnings. In a review, only new ones.
  notes:
    description: The number of notes. In a review, only new ones.
  existing:
    description: In a review, the number of findings that the base has too.
  refused:
    description: The number of configurations that could not be analysed.
  report-file:
    description: The path of the JSON report.

runs:
  using: node24
  main: dist/action.js
