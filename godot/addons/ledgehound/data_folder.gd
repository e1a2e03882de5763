extends RefCounted
## The library reads real files, and an exported game has its own in a pack. So those are copied out.

## It is deleted when this object is.
var _copy: DirAccess


func on_disk(folder: String) -> String:
	var real := ProjectSettings.globalize_path(folder) if folder else ""
	if not folder.begins_with("res://") or (real.is_absolute_path() and DirAccess.dir_exists_absolute(real)):
		return real
	if not DirAccess.dir_exists_absolute(folder):
		return folder
	_copy = DirAccess.create_temp("ledgehound")
	_copy_folder(folder, _copy.get_current_dir())
	return _copy.get_current_dir()


func _copy_folder(from: String, to: String) -> void:
	DirAccess.make_dir_absolute(to)
	for file in DirAccess.get_files_at(from):
		if file.get_extension().to_lower() == "toml":
			FileAccess.open(to.path_join(file), FileAccess.WRITE).store_buffer(FileAccess.get_file_as_bytes(from.path_join(file)))
	for folder in DirAccess.get_directories_at(from):
		_copy_folder(from.path_join(folder), to.path_join(folder))
