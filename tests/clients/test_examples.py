"""Each language's example, on a client generated from the contract and not edited."""

import json
import os
import re
import shutil
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from openapi_spec_validator import validate

from tests.support import ROOT
from tests.support.contract import CONTRACT
from tests.support.processes import BIN, clean_environ, run

ENVIRON = clean_environ(
    PATH=f"{BIN}{os.pathsep}{os.environ['PATH']}",
    DOTNET_CLI_TELEMETRY_OPTOUT=1,
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1,
    DOTNET_NOLOGO=1,
    GOTOOLCHAIN="local",
)
# From Debian's libgoogle-gson-java and libgeronimo-annotation-1.3-spec-java.
GSON = "/usr/share/java/gson.jar"
ANNOTATIONS = "/usr/share/java/geronimo-annotation-1.3-spec.jar"


def shell(folder, *command):
    return run(*command, cwd=folder, env=ENVIRON)


def build_typescript(folder):
    code = re.sub(r"//.*", "", (folder / "play.ts").read_text() + (folder / "room.ts").read_text())
    assert not re.search(r"\bas\b|\bany\b|[\w)\]]!(?!=)|@ts-", code), "it needs no casts"
    shell(folder, "npm", "ci")
    shell(folder, "npm", "run", "prestart")
    return ["node", "dist/play.js"]


def build_python(_folder):
    return [sys.executable, "play.py"]


def build_go(_folder):
    return ["go", "run", "."]


def build_java(folder):
    # The generator's own jar holds Jackson.
    jackson = str(files("openapi_generator_cli") / "openapi-generator.jar")
    path = os.pathsep.join(["classes", jackson, ANNOTATIONS])
    sources = folder.glob("farkle/src/main/**/*.java")
    shell(folder, "javac", "-proc:none", "-cp", path, "-d", "classes", "Play.java", *sources)
    return ["java", "-cp", path, "Play"]


def build_kotlin(folder):
    models = "farkle/src/main/kotlin/farkle/models"
    shell(folder, "kotlinc", "Play.kt", models, "-cp", GSON, "-include-runtime", "-d", "play.jar")
    return ["java", "-cp", f"play.jar{os.pathsep}{GSON}", "PlayKt"]


def build_csharp(folder):
    # An empty source: the example needs no package.
    shell(folder, "dotnet", "build", "--source", folder, "--disable-build-servers", "-o", "out")
    return ["dotnet", "out/Play.dll"]


def build_dart(folder):
    """Its packages come from pub.dev, so small stand-ins over dart:io take their place."""
    roots = {"farkle": folder / "farkle/lib"}
    for stand_in in Path(__file__).with_name("dart_stand_ins").iterdir():
        roots[stand_in.stem] = folder / stand_in.stem
        roots[stand_in.stem].mkdir()
        shutil.copy(stand_in, roots[stand_in.stem])
    packages = [{"name": name, "rootUri": root.as_uri()} for name, root in roots.items()]
    (folder / "packages.json").write_text(json.dumps({"configVersion": 2, "packages": packages}))
    return ["dart", "--enable-asserts", "--packages=packages.json", "play.dart"]


def build_swift(folder):
    shell(folder, "swift", "build")
    return ["swift", "run", "--skip-build", "Play"]


BUILDS = {
    "typescript": build_typescript,
    "python": build_python,
    "go": build_go,
    "java": build_java,
    "kotlin": build_kotlin,
    "csharp": build_csharp,
    "dart": build_dart,
    "swift": build_swift,
}


@pytest.mark.parametrize("language", BUILDS)
def test_it_scores_reads_a_problem_and_plays_to_the_end(language, examples, service, later_release):
    folder, (later_url, bodies) = examples / language, later_release
    if language != "typescript":
        shell(examples, "./generate.sh", language)
    command = BUILDS[language](folder)
    for url in (service.url, later_url):
        score, refusal, *_, last = shell(folder, *command, url).splitlines()
        assert (score, refusal) == ("Five 2s score 2000", "One 2 is refused: illegal_keep")
        assert re.fullmatch(r"(Ada|Computer) won \d{4,}", last)
    rules_sent = {name: value for name, value in bodies[0]["rules"].items() if value is not None}
    assert rules_sent == {"five_of_a_kind": [2000] * 6}


@pytest.mark.parametrize("language", ["typescript", "python"])
def test_two_players_finish_a_game_in_a_room(language, examples, service):
    if language != "typescript":
        shell(examples, "./generate.sh", language)
    program, script = BUILDS[language](examples / language)
    printed = shell(examples / language, program, script.replace("play", "room"), service.url)
    assert re.fullmatch(r"(Ada|Bo) won \d{4}\n", printed)


def test_the_typescript_example_scores_with_no_server(examples, service):
    folder = examples / "typescript"
    (folder / "choices.json").write_text(json.dumps(service.post("/choices/all")))
    build_typescript(folder)
    for throw, said in {"5 1 2 1 3 1": "Keep 1 1 1 5 for 1050\n", "6 2 3": "Farkle\n"}.items():
        assert shell(folder, "node", "dist/offline.js", "choices.json", *throw.split()) == said


def test_the_contract_for_apples_generator_has_plain_references_and_every_field(examples):
    text = run(sys.executable, examples / "swift/plain_refs.py", input=json.dumps(CONTRACT))
    validate(derived := json.loads(text))
    assert "anyOf" in json.dumps(CONTRACT)
    assert "anyOf" not in text
    for name, schema in CONTRACT["components"]["schemas"].items():
        own = derived["components"]["schemas"][name]
        assert own.get("properties", {}).keys() == schema.get("properties", {}).keys()
        for field_name, field in schema.get("properties", {}).items():
            if "anyOf" in field:
                assert own["properties"][field_name]["$ref"] == field["anyOf"][0]["$ref"]
                assert field_name not in own.get("required", ())
            else:
                assert own["properties"][field_name] == field


def test_a_generated_typescript_client_plays_on_the_offline_build(examples):
    (examples.parent / "dist").symlink_to(ROOT / "dist")
    shell(examples, "./generate.sh", "offline")
    shell(examples / "typescript", "npm", "ci")
    tsc, folder = examples / "typescript/node_modules/.bin/tsc", examples / "offline"
    shell(folder, tsc, "play.ts", "--strict", "--target", "es2022", "--module", "node16")
    assert re.fullmatch(r"(Ada|Computer) won \d{4,}\n", shell(folder, "node", "play.js"))
