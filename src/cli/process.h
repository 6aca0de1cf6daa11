#pragma once

#include <QStringList>

namespace linkleap::cli {

/// All that differs between systems for the command line. While it lives, the standard streams carry bytes
/// unchanged, a console takes them for UTF-8, and a closed pipe is a failed write like any other.
class Process {
public:
    Process(int argc, char** argv);
    ~Process();
    Q_DISABLE_COPY_MOVE(Process)

    /// The arguments after the program's name.
    const QStringList& words() const { return words_; }
    bool errIsTerminal() const { return errIsTerminal_; }

private:
    QStringList words_;
    bool errIsTerminal_ = false;
    /// On Windows: the console's code page, which outlasts the program and so is put back.
    [[maybe_unused]] unsigned codePage_ = 0;
};

} // namespace linkleap::cli
