extends SceneTree
## Runs every method of addon_tests.gd that begins with test_. It fails on any error that a test does not expect.

const Tests := preload("addon_tests.gd")


class ErrorLog extends Logger:
	var errors: Array[String] = []

	func _log_error(_function: String, _file: String, _line: int, code: String, rationale: String, _notifies: bool,
			_type: int, _backtraces: Array[ScriptBacktrace]) -> void:
		errors.append(code + rationale)


func _initialize() -> void:
	var error_log := ErrorLog.new()
	OS.add_logger(error_log)
	var failures := 0
	for method: Dictionary in (Tests as Script).get_script_method_list():
		if not method.name.begins_with("test_"):
			continue
		var tests := Tests.new()
		tests.errors = error_log.errors
		root.add_child(tests)
		await process_frame
		await tests.call(method.name)
		tests.free()
		print("FAILED " if error_log.errors else "passed ", method.name)
		failures += 1 if error_log.errors else 0
		error_log.errors.clear()
	OS.remove_logger(error_log)
	quit(failures)
