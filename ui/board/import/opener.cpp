#include "board/import/opener.h"

#include "board/import/encoding_dialog.h"
#include "board/import/import_dialog.h"
#include "formats/text/files.h"
#include "shell/mode.h"

#include <QDir>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr auto pngType = "image/png"_L1;

/// A list of addresses may be empty.
QString localFileIn(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

/// Qt also gives a list of addresses as text, which is no board.
bool hasOwnText(const QMimeData& data) {
    return data.hasFormat(u"text/plain"_s) && data.urls().isEmpty();
}

/// `incoming` has its bytes once they have been read.
struct ReadOutcome {
    Incoming incoming;
    std::variant<Document, InputError, EncodingError> result;
};

ReadOutcome readIncoming(Incoming incoming) {
    try {
        if (!incoming.path.isEmpty()) {
            incoming.bytes = readFile(incoming.path);
        }
        return {incoming, readDocument(incoming.bytes, incoming.options)};
    } catch (const EncodingError& error) {
        // A file whose encoding the user has already chosen, and text from the clipboard, are just damaged.
        const bool mayChoose = incoming.options.encoding.isEmpty() && !incoming.path.isEmpty();
        return mayChoose ? ReadOutcome{incoming, error} : ReadOutcome{incoming, InputError(error)};
    } catch (const InputError& error) {
        return {incoming, error};
    }
}

bool needsALook(const Document& document) {
    const auto* file = std::get_if<BoardFile>(&document);
    return file != nullptr ? !file->guesses.empty() : std::holds_alternative<UnclearImport>(document);
}

} // namespace

bool Incoming::isOffered(const QMimeData& data) {
    return !localFileIn(data).isEmpty() || hasOwnText(data) || data.hasFormat(pngType);
}

std::optional<Incoming> Incoming::from(const QMimeData* data) {
    if (data == nullptr) {
        return std::nullopt;
    }
    Incoming incoming{localFileIn(*data)};
    if (!incoming.path.isEmpty()) {
        return incoming;
    }
    if (hasOwnText(*data)) {
        incoming.bytes = data->text().toUtf8();
        // One column of a sheet has no tab to show that its words are cells.
        if (!incoming.bytes.contains('\t') && data->html().contains(u"<td")) {
            incoming.options.separator = Separator::OneColumn;
        }
    } else {
        incoming.bytes = data->data(pngType);
    }
    return incoming.bytes.isEmpty() ? std::nullopt : std::optional(incoming);
}

Opener::Opener(Background& solver, QWidget* owner) : QObject(owner), solver_(solver), owner_(owner) {}

void Opener::open(const Incoming& incoming, const Receiver& receiver) {
    reading_ = solver_.ask(
        [incoming](const std::stop_token& /*stop*/) { return readIncoming(incoming); },
        [this, receiver](ReadOutcome outcome) {
            const QString& path = outcome.incoming.path;
            if (const auto* error = std::get_if<InputError>(&outcome.result)) {
                showProblem(
                    owner_,
                    path.isEmpty() ? tr("That cannot be opened.") : tr("The file could not be opened."),
                    error->describe(path.isEmpty() ? tr("Text or picture") : QDir::toNativeSeparators(path)));
            } else if (const auto* unread = std::get_if<EncodingError>(&outcome.result)) {
                EncodingDialog::ask(owner_, QFileInfo(path).fileName(), outcome.incoming.bytes,
                                    unread->line(), [this, path, receiver](const QString& encoding) {
                                        open({.path = path, .options = {.encoding = encoding}}, receiver);
                                    });
            } else if (auto& document = std::get<Document>(outcome.result); needsALook(document)) {
                askAbout(outcome.incoming, receiver);
            } else {
                receiver(std::move(document));
            }
        });
}

void Opener::askAbout(const Incoming& incoming, const Receiver& receiver) {
    auto* dialog = new ImportDialog(solver_, incoming, owner_);
    connect(dialog, &QDialog::finished, this, [dialog, receiver](int result) {
        std::optional<BoardFile> file = result == QDialog::Accepted ? dialog->file() : std::nullopt;
        dialog->deleteLater();
        if (file) {
            receiver(*std::move(file));
        }
    });
    dialog->open();
}

} // namespace linkleap
