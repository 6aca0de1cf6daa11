#pragma once

#include "store/workers.h"

#include <QWidget>

namespace linkleap {

/// Saves and exports the files that the user names. Its questions and problems are shown on `owner`.
class FileSaver : public QObject {
    Q_OBJECT

public:
    struct Prompt {
        QString caption;
        /// As "Saved games (*.linkgame)".
        QString filter;
        /// Without the dot. It is added to a name that the filter would not list, such as "Unit 3.2".
        QString suffix;
        QString folder{};
        /// A title, to offer as the name.
        QString name{};
    };

    /// `failure` heads the message about a file that could not be written.
    FileSaver(QWidget* owner, QString failure);

    /// The start of the title, less what a file's name cannot hold.
    static QString fileNameFor(const QString& title);

    /// Empty if the user cancels. A file that exists is given only if they agreed to replace it.
    QString askWhere(const Prompt& prompt);

    /// Calls `content` and writes the result, both off the GUI thread, and then calls `saved` on it. So
    /// `content` must own what it reads, and the user may have edited on by the time of `saved`.
    void save(const QString& path, std::function<QByteArray()> content, std::function<void()> saved = {});
    /// Waits for what is being saved, as closing must. False if any of that failed.
    bool finish();

private:
    bool mayReplace(const QString& path);

    QWidget* owner_;
    QString failure_;
    int failures_ = 0;
    Workers writer_{Workers::Order::InTurn, this};
};

} // namespace linkleap
