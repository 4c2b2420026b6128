import re
import shlex
from itertools import islice

import pytest

from graphtck.cypher.explorer.coverage import Coverage
from graphtck.cypher.explorer.queries import trials
from graphtck.engine.functions import AGGREGATES, FUNCTIONS
from tests.support.docs import blocks
from tests.support.tools import ROOT, graphtck, in_process

FAULTY = "tests.cypher_explorer.faulty:"
# The kit has no notation for points, and the last digits of a similarity are open.
NOT_GENERATED = {
    *("point", "point.distance", "point.withinbbox"),
    *("vector.similarity.cosine", "vector.similarity.euclidean", "apoc.any.property"),
}


def explore(engine, folder, *words):
    return in_process("explore", "--engine", engine, "--findings", folder, *words, cwd=ROOT)


def counts(done):
    found = re.search(r"([\d,]+) agree, ([\d,]+) differ, ([\d,]+) unsupported", done.stdout)
    assert found, done.stdout + done.stderr
    return tuple(int(number.replace(",", "")) for number in found.groups())


def only_finding(folder):
    (path,) = folder.glob("features/explored/*.feature")
    return path.read_text(encoding="utf-8")


def holding(word, queries):
    return sum(word in trial.text for trial in islice(trials(0), queries))


def test_a_planted_fault_becomes_a_small_scenario_that_only_that_engine_fails(tmp_path):
    done = explore(FAULTY + "NothingIsOptional", tmp_path, "--queries", 50, "--shrink", 1)

    assert done.returncode == 1, done.stderr
    (query,) = re.findall(r'"""\n\s*(.*?)\n\s*"""', only_finding(tmp_path), re.DOTALL)[-1:]
    assert query.startswith("OPTIONAL MATCH")
    assert len(query) < 60
    assert "having executed" not in only_finding(tmp_path)
    assert in_process("cypher", "--kit", tmp_path).returncode == 0
    repeat = shlex.split(done.stdout.rpartition("graphtck ")[2])
    again = in_process(*repeat, cwd=ROOT)
    assert again.returncode == 1
    assert "wrong_result 1" in again.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("engine", "sign"),
    [
        ("SortsAscending", " DESC"),
        ("AddingReplaces", " += "),
        ("CreatesRightwards", "executing control query"),
        ("SwallowsErrors", "should be raised"),
    ],
)
def test_order_writes_and_errors_are_compared(tmp_path, engine, sign):
    done = explore(FAULTY + engine, tmp_path, "--queries", 200, "--shrink", 1)

    assert done.returncode == 1, done.stderr
    assert sign in only_finding(tmp_path)
    verdicts = [
        in_process("cypher", "--engine", name, "--kit", tmp_path, cwd=ROOT).returncode
        for name in ("builtin", FAULTY + engine)
    ]
    assert verdicts == [0, 1]


@pytest.mark.slow
def test_no_query_depends_on_the_order_of_rows(tmp_path):
    done = explore(FAULTY + "Backwards", tmp_path / "none", "--queries", 500, "--extensions")

    assert done.returncode == 0, done.stdout + done.stderr
    assert counts(done)[0] > 490
    assert int(re.search(r"(\d+)% returned rows", done.stdout)[1]) >= 50
    assert not (tmp_path / "none").exists()


@pytest.mark.slow
def test_every_clause_and_every_function_of_the_reference_is_generated():
    coverage = Coverage(extensions=True)
    known = {name.lower().removesuffix("(*)") for name in [*FUNCTIONS, *AGGREGATES]}
    assert known - NOT_GENERATED <= {name.lower() for name in coverage.functions}

    for trial in islice(trials(0, extensions=True), 20_000):
        coverage.add(trial.text)
        if all(coverage.clauses.values()) and all(coverage.functions.values()):
            return
    pytest.fail(f"not all were generated: {coverage.clauses} {coverage.functions}")


def test_a_crash_costs_one_query(tmp_path):
    done = explore(FAULTY + "CrashesOnUnion", tmp_path, "--queries", 50, "--shrink", 0)

    crashes = holding("UNION", 50)
    assert counts(done) == (50 - crashes, crashes, 0)
    assert f"panic ({crashes})" in done.stdout


@pytest.mark.slow
def test_a_hang_costs_one_query(tmp_path):
    queries = next(n for n, trial in enumerate(trials(0)) if "UNION" in trial.text) + 2
    words = "--queries", queries, "--shrink", 0, "--timeout", 4

    done = explore(FAULTY + "HangsOnUnion", tmp_path, *words)

    assert counts(done) == (queries - 1, 1, 0)
    assert "timeout (1)" in done.stdout


def test_an_unsupported_construct_is_no_difference_and_no_coverage(tmp_path):
    done = explore(FAULTY + "LacksMerge", tmp_path, "--queries", 60)

    assert done.returncode == 0
    assert counts(done)[1:] == (0, holding("MERGE", 60))
    assert re.search(r"Clauses: .* Not compared: .*MERGE", done.stdout)


def test_the_words_of_an_error_do_not_make_it_unsupported(tmp_path):
    done = explore(FAULTY + "RefusesWithWords", tmp_path, "--queries", 3, "--shrink", 0)

    assert (done.returncode, counts(done)) == (1, (0, 3, 0))


@pytest.mark.slow
def test_a_seed_repeats_its_search(tmp_path):
    def search(seed, hash_seed):
        words = "--queries", 60, "--seed", seed, "--shrink", 1
        command = "explore", "--engine", FAULTY + "SortsAscending", "--findings", tmp_path
        done = graphtck(*command, *words, cwd=ROOT, env={"PYTHONHASHSEED": hash_seed})
        return done.stdout.partition("\n")[2]

    assert search(3, "1") == search(3, "2") != search(4, "1")


def test_a_time_budget_ends_the_search(tmp_path):
    done = explore("builtin", tmp_path, "--seconds", 1)

    assert done.returncode == 0
    assert counts(done)[0] > 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--queries", "-1"], "'-1' is not a count"),
        (["--queries", "0"], "No query could be compared"),
        (["--findings", "README.md/x"], "README.md is no writable folder"),
        (["--engine", "biltin"], "Did you mean builtin?"),
    ],
)
def test_mistakes_get_a_message(tmp_path, words, message):
    done = explore("builtin", tmp_path, *words)

    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_the_manuals_commands_run(tmp_path):
    for line in blocks("docs/engines/cypher-beyond-the-kit.md", "sh")[0].splitlines():
        done = in_process(*shlex.split(line, comments=True)[1:], cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr


def test_the_manuals_finding_is_a_scenario_that_the_reference_passes(tmp_path):
    (tmp_path / "features").mkdir()
    (text,) = blocks("docs/engines/cypher-beyond-the-kit.md", "gherkin")
    (tmp_path / "features" / "Found.feature").write_text(text, encoding="utf-8")

    assert in_process("cypher", "--kit", tmp_path).returncode == 0
