"""Reducing the statements of a torch model's source, for a failure that its exported graph does not show."""

import ast
import copy
from collections.abc import Callable

from harness.case.types import Case
from harness.errors import Invalid
from harness.execute import oracles
from harness.models.torch import program
from harness.models.torch.inputs import without_golden
from harness.models.torch.statements import edits_of
from harness.shrink.search import Search

_SLOWDOWN = 5  # an edit can make a loop endless


def reduce_source(search: Search, count: Callable[[Case], int]) -> str:
    """`count` gives a case's operators. Returns why the source is not smaller, for use if it is not."""
    model = search.best.model
    if model.text is None or model.weight_files or (model.module and not model.siblings):
        return "the model has no source to edit"
    editor = _Editor(search, count, program.tree_of(search.best))
    pruned = copy.deepcopy(editor.tree)
    program.prune(pruned)
    if program.touches_files(pruned):
        return "a source that works with files is not edited"
    # Code that nothing reads may be what the failure needs. If it is not, each edit takes what it makes unread along.
    prunes = ast.dump(pruned) == ast.dump(editor.tree) or editor.take(pruned) is True
    if not prunes and program.touches_files(editor.tree):
        return "a source that works with files is not edited"
    if search.best.model is model and model.source_file and editor.runnable(search.best, editor.tree) is None:
        return "the source does not run apart from its files"
    editor.edit(prunes)
    tree = copy.deepcopy(editor.tree)
    editor.take(tree, program.without_unread_inputs(search.best, tree))
    return "the failure needs every statement of the source"


class _Editor:
    def __init__(self, search: Search, count: Callable[[Case], int], tree: ast.Module) -> None:
        self.search, self.count, self.tree = search, count, tree
        self._seen: dict[str, bool | None] = {ast.unparse(tree): None}

    def edit(self, prunes: bool) -> None:
        """An edit that the target has passed is never tried again. One that did not run may, after other edits."""
        passed, is_changed = set[str](), True
        while is_changed:
            broken, is_changed = set[str](), False
            while edit := next((e for e in edits_of(self.tree) if e.key not in passed and e.key not in broken), None):
                tree = edit.applied_to(self.tree)
                if prunes:
                    program.prune(tree)
                if is_taken := self.take(tree):
                    is_changed = True
                else:
                    (broken if is_taken is None else passed).add(edit.key)

    def take(self, tree: ast.Module, case: Case | None = None) -> bool | None:
        """Make this source the best if it still fails. None if eager PyTorch cannot run it."""
        search, text = self.search, ast.unparse(tree)
        if text not in self._seen:
            candidate = self.runnable(case or search.best, tree)
            self._seen[text] = None if candidate is None else False
            if candidate and search.first([candidate]):
                self.tree, search.nodes = tree, self.count(search.best)
                return True
        return self._seen[text]

    def runnable(self, case: Case, tree: ast.Module) -> Case | None:
        """With its golden."""
        search = self.search
        search.check_time()
        try:
            case = without_golden(program.with_tree(case, tree))
        except Invalid:
            return None
        run = oracles.ask(search.failing.executor, case, search.truth.oracle, _SLOWDOWN * (search.truth.seconds + 1))
        if run.refusal or (any(call.raises for call in case.calls) and not search.oracle_passes(case)):
            return None
        return oracles.with_answer(case, run)
