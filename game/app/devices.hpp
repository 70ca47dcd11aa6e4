#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ferz {

/// An occasion for a sound.
enum class Cue { Move, Capture, Check, LowTime, GameEnd, Success, Fanfare, Sparkle };

/// How the player says which file: in Ferz's own panel, in the system's dialog, or as in a browser,
/// which opens through a dialog and saves by download.
enum class FileAccess { Panel, Dialog, Browser };

/// All that the application asks of the machine's devices. The window has the real ones. A callback
/// comes on the application's thread: at once, later, or never if the player cancels.
class Devices {
public:
    using TextAnswer = std::function<void(const std::string&)>;

    Devices() = default;
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    virtual ~Devices() = default;

    virtual void play(Cue cue, int volume_percent) = 0;
    virtual bool can_speak() const = 0;
    virtual void say(const std::string& text, std::string_view language_code) = 0;
    /// Cuts off what is being said, and drops what waits to be.
    virtual void hush() = 0;
    virtual void read_clipboard(TextAnswer answer) = 0;
    virtual void write_clipboard(const std::string& text, std::function<void(bool)> worked) = 0;
    virtual bool open_in_browser(const std::string& address) = 0;
    virtual FileAccess file_access() const = 0;
    /// Answers with a path. With a `name` to suggest it asks where to save, otherwise what to open.
    virtual void ask_for_file(const std::string& title, const std::string& name,
                              const std::vector<std::string>& extensions, TextAnswer answer) = 0;
    /// For FileAccess::Browser.
    virtual void download(const std::string& /*name*/, const std::string& /*bytes*/) {}

    /// Answers with the bytes of a PNG file.
    virtual void take_board_picture(TextAnswer answer) = 0;
    /// Asks for an update soon. Any thread may call it.
    virtual void wake() = 0;
};

}  // namespace ferz
