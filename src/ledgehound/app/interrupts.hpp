#pragma once

/// Ctrl-C, a request to terminate, and a terminal that closes.
namespace ledgehound {

/// From now on, each of them says so and ends the program at once, unless it is put off.
void catchInterrupts();

/// While one lives, an interrupt is only noted, so that work can be put away. A third in a row still ends the program.
class InterruptsPutOff {
public:
    InterruptsPutOff();
    ~InterruptsPutOff();
    InterruptsPutOff(const InterruptsPutOff&) = delete;
    InterruptsPutOff& operator=(const InterruptsPutOff&) = delete;
};

/// Whether one has been noted.
bool interrupted();
/// For a command to which it is just a way to quit.
void forgetInterrupt();
/// If one has been noted, ends the program by that signal, which is how a shell knows to stop its script too.
void obeyInterrupt();

} // namespace ledgehound
