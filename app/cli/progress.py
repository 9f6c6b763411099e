"""A progress bar on standard error that steps aside while answers are printed to the same terminal."""


class ProgressBar:
    def __init__(self, label: str, total: int) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

        self._progress = Progress(
            label,
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            console=Console(stderr=True),
            transient=True,
            auto_refresh=False,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._task = self._progress.add_task(label, total=total)
        self._progress.start()

    def advance(self, steps: int) -> None:
        self._progress.advance(self._task, steps)
        self._progress.start()
        self._progress.refresh()

    def hide(self) -> None:
        self._progress.live.stop()
