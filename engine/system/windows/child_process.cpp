#include "system/child_process.hpp"

#include <algorithm>
#include <array>

#include "system/desktop.hpp"
#include "system/windows/win32.hpp"

namespace ferz {

struct ChildProcess::Handles {
    /// Closing it ends the process and all that it started.
    Win32Handle job;
    Win32Handle process;
    Win32Handle input;
    Win32Handle output;
    Win32Handle hung_up;

    /// These pipes cannot be waited for, so they are tried again and again.
    OrErrno<void> pause(Deadline deadline) const {
        if (std::chrono::steady_clock::now() >= deadline) {
            return tl::unexpected(ETIMEDOUT);
        }
        WaitForSingleObject(hung_up.get(), 2);
        return {};
    }

    bool is_hung_up() const { return WaitForSingleObject(hung_up.get(), 0) == WAIT_OBJECT_0; }
};

namespace {

constexpr DWORD pipe_size = 1 << 16;

struct Pipe {
    Win32Handle reading;
    Win32Handle writing;
};

Pipe make_pipe() {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    CreatePipe(&reading, &writing, nullptr, pipe_size);
    return {owned(reading), owned(writing)};
}

/// So that the program's C library reads back exactly this word.
std::string quoted_argument(std::string_view word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        text.append(c == '"' ? backslashes + 1 : 0, '\\') += c;
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, '\\') + '"';
}

/// Windows would hand any other file, such as a batch file, to a shell.
bool is_program(const std::string& path) {
    DWORD kind = 0;
    return GetBinaryTypeA(path.c_str(), &kind) != FALSE &&
           (kind == SCS_32BIT_BINARY || kind == SCS_64BIT_BINARY);
}

/// Starts it suspended. It inherits these three handles, and none of another child's.
OrErrno<PROCESS_INFORMATION> create_process(const std::vector<std::string>& command,
                                            std::array<HANDLE, 3> streams) {
    std::string line;
    for (const std::string& word : command) {
        line += quoted_argument(word) + ' ';
    }
    for (HANDLE stream : streams) {
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXA startup{
        .StartupInfo = {.cb = sizeof startup,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = streams[0],
                        .hStdOutput = streams[1],
                        .hStdError = streams[2]},
        .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              streams.data(), sizeof streams, nullptr, nullptr);
    PROCESS_INFORMATION started{};
    const bool has_started =
        succeeded(CreateProcessA(command.front().c_str(), line.data(), nullptr, nullptr, TRUE,
                                 CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT,
                                 nullptr, nullptr, &startup.StartupInfo, &started));
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    return has_started ? OrErrno<PROCESS_INFORMATION>(started) : tl::unexpected(errno);
}

}  // namespace

OrErrno<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command) {
    if (!command.empty() && !path_from(command.front()).has_parent_path()) {
        command.front() = find_program(command.front()).value_or("");
    }
    if (command.empty() || facts_of_file(path_from(command.front())).stamp.empty()) {
        return tl::unexpected(ENOENT);
    }
    if (!is_program(command.front())) {
        return tl::unexpected(ENOEXEC);
    }
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    const Win32Handle nowhere = owned(
        CreateFileA("NUL", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr));
    const auto started =
        create_process(command, {input.reading.get(), output.writing.get(), nowhere.get()});
    if (!started) {
        return tl::unexpected(started.error());
    }

    Win32Handle job = owned(CreateJobObjectA(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job.get(), started->hProcess);
    ResumeThread(owned(started->hThread).get());

    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(input.writing.get(), &mode, nullptr, nullptr);
    return std::make_unique<ChildProcess>(std::make_unique<Handles>(
        Handles{std::move(job), owned(started->hProcess), std::move(input.writing),
                std::move(output.reading), owned(CreateEventA(nullptr, TRUE, FALSE, nullptr))}));
}

ChildProcess::ChildProcess(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}

ChildProcess::~ChildProcess() {
    TerminateProcess(handles_->process.get(), 1);
    WaitForSingleObject(handles_->process.get(), INFINITE);
}

OrErrno<std::size_t> ChildProcess::send_some(std::string_view bytes, Deadline deadline) const {
    // A pipe that does not wait may take all of a write or none, so each is short.
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 512));
    DWORD sent = 0;
    if (handles_->is_hung_up() ||
        WriteFile(handles_->input.get(), bytes.data(), size, &sent, nullptr) == FALSE) {
        return tl::unexpected(EPIPE);
    }
    return sent > 0 ? sent : handles_->pause(deadline).map([] { return std::size_t{0}; });
}

OrErrno<std::size_t> ChildProcess::receive_some(std::span<char> room, Deadline deadline) const {
    HANDLE output = handles_->output.get();
    DWORD count = 0;
    if (handles_->is_hung_up() ||
        PeekNamedPipe(output, nullptr, 0, nullptr, &count, nullptr) == FALSE) {
        return tl::unexpected(EPIPE);
    }
    if (count == 0 || std::chrono::steady_clock::now() >= deadline) {
        return handles_->pause(deadline).map([] { return std::size_t{0}; });
    }
    if (ReadFile(output, room.data(), std::min<DWORD>(count, room.size()), &count, nullptr) ==
        FALSE) {
        return tl::unexpected(EPIPE);
    }
    return count;
}

void ChildProcess::hang_up() const {
    SetEvent(handles_->hung_up.get());
}

bool ChildProcess::has_ended() const {
    return WaitForSingleObject(handles_->process.get(), 0) == WAIT_OBJECT_0;
}

}  // namespace ferz
