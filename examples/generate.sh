#!/bin/sh
# Generates a client from the contract, beside that language's example: generate.sh kotlin
# Needs openapi-generator-cli 7.26 and Java or, for Python, openapi-python-client.
set -eu
cd "$(dirname "$0")"
language=${1:?name a language: csharp, dart, go, java, kotlin, offline, python or swift}

generate() {
    openapi-generator-cli generate --input-spec ../openapi.yaml --output "$language/farkle" \
        --global-property apiTests=false,modelTests=false "$@"
}

case $language in
csharp) generate -g csharp -p packageName=Farkle ;;
dart) generate -g dart -p pubName=farkle ;;
# Without the last option, a field that a later release adds to a reply breaks the client.
go) generate -g go -p packageName=farkle,withGoMod=false,disallowAdditionalPropertiesIfNotPresent=false ;;
java) generate -g java --library native -p openApiNullable=false,invokerPackage=farkle,apiPackage=farkle.api,modelPackage=farkle.model ;;
kotlin) generate -g kotlin -p packageName=farkle,serializationLibrary=gson ;;
swift) generate -g swift6 -p projectName=Farkle ;;
offline) generate -g typescript-fetch ;;
python) openapi-python-client generate --path ../openapi.yaml --meta none --fail-on-warning --overwrite --output-path python/farkle_client ;;
*) echo "There is no recipe for $language." >&2 && exit 2 ;;
esac
