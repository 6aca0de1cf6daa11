#pragma once

#include "formats/document.h"
#include "shell/background.h"

class QMimeData;

namespace linkleap {

/// What the user asked to open: a file, or else bytes from the clipboard or a drag.
struct Incoming {
    QString path{};
    QByteArray bytes{};
    ImportOptions options{};

    /// Whether the data has a local file, a text or a PNG. It fetches no more than the file's name.
    static bool isOffered(const QMimeData& data);
    /// Nothing if there is nothing to open.
    static std::optional<Incoming> from(const QMimeData* data);
};

/// Reads what the user opens, pastes or drops, off the GUI thread. It reports a failure, asks for the
/// encoding of a file that is not UTF-8, and shows an import that took a guess so that the user can correct
/// it.
class Opener : public QObject {
    Q_OBJECT

public:
    /// Never given an UnclearImport, and not called if the reading fails or the user gives up.
    using Receiver = std::function<void(Document)>;

    /// Dialogs open over `owner`.
    Opener(Background& solver, QWidget* owner);

    /// Gives up whatever is still being read.
    void open(const Incoming& incoming, const Receiver& receiver);

private:
    void askAbout(const Incoming& incoming, const Receiver& receiver);

    Background& solver_;
    QWidget* owner_;
    Question reading_;
};

} // namespace linkleap
