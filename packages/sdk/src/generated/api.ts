// Written from openapi.json by `npm run generate`. Do not edit.

export interface paths {
    "/api/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Answers 200 once the shop and its database can serve */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/edition": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A text that stays the same for as long as every public answer does, for those who keep copies */
        get: operations["getEdition"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/connections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The services that she can connect, each with its form */
        get: operations["listConnections"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/connections/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tries these details, and saves them if they work */
        post: operations["connectService"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/connections/{name}/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops using a service */
        post: operations["disconnectService"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/backups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives a ticket that downloads one backup, at once */
        post: operations["askForBackup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/backups/{ticket}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The database and pictures, for `pallu restore` */
        get: operations["downloadBackup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/connections/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tries each configured service with a harmless call, and looks at the disk, backups and webhooks */
        post: operations["checkConnections"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/connections/test-mail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sends a mail to the caller's own email, and shows a refusal */
        post: operations["sendTestMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/shop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What shoppers may know about the shop */
        get: operations["getShop"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All settings */
        get: operations["getSettings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Changes the given settings and keeps the others */
        patch: operations["updateSettings"];
        trace?: never;
    };
    "/api/settings/in-use": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The optional features that the shop has used */
        get: operations["listFeaturesInUse"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/announcements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The announcement bar */
        get: operations["getAnnouncement"];
        put?: never;
        /** Replaces the announcement bar */
        post: operations["saveAnnouncement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/carousel-images": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The home page's banners */
        get: operations["listBanners"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/upload-carousel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sets a banner; what is left out keeps its value */
        post: operations["saveBanner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/delete-carousel/{carouselId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Empties a banner slot */
        delete: operations["deleteBanner"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Asks every open storefront to reload */
        post: operations["refreshStorefronts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/look": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shop's theme, home page, menu and size charts */
        get: operations["getLook"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/look/pages/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the seller's pages */
        get: operations["getOwnPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/look/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The look as it is being edited */
        get: operations["getLookDraft"];
        /** Replaces the draft, which shoppers do not see */
        put: operations["saveLookDraft"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/look/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Shows the draft to shoppers */
        post: operations["publishLook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/look/discard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Throws the draft away */
        post: operations["discardLookDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/look/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The last ten looks that were published, newest first, and a new shop's */
        get: operations["listPastLooks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/home/lot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The lot that opened last, with its first eight pieces */
        get: operations["getLatestLot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/home/reviews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The six newest written reviews of live products */
        get: operations["listLatestReviews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/old-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Where a path that has no page leads. If nowhere, the seller is told */
        post: operations["followOldLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/redirects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The seller's redirects */
        get: operations["listRedirects"];
        /** Adds or changes the redirect of a path that has no page */
        put: operations["saveRedirect"];
        post?: never;
        /** Removes a redirect */
        delete: operations["deleteRedirect"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/missed-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Paths that visitors asked for and that still lead nowhere, the commonest first */
        get: operations["listMissedLinks"];
        put?: never;
        post?: never;
        /** Takes a path off the list */
        delete: operations["forgetMissedLink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/translations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The seller's own texts of one kind, with their translations */
        get: operations["listShopTexts"];
        /** Gives one of her texts in a language, wherever that text stands */
        put: operations["saveTranslation"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/messages/wordings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The messages to shoppers that the seller can reword */
        get: operations["listWordings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Creates an account; it does not sign in */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Signs in and sets the cookie */
        post: operations["login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ends this sign-in */
        post: operations["logout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The signed-in user */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The signed-in user, or null for a guest */
        get: operations["getSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Creates the first superadmin, signed in */
        post: operations["setUpOwner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/request-otp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mails a code to reset a password. Also without /api */
        post: operations["requestOtp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/verify-otp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sets a new password with the code. Also without /api */
        post: operations["verifyOtp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/send-verification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mails a new link to confirm the email */
        post: operations["sendVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/verify-email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Confirms an email with its link's token */
        post: operations["verifyEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/sso": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Sends the browser to the OpenID Connect provider */
        get: operations["beginSso"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/sso/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the provider returns; leads on to /login/sso-callback */
        get: operations["finishSso"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/request-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sends a code on WhatsApp, with which to prove a phone */
        post: operations["requestCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/verify-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Signs in to the phone's account, making one if there is none */
        post: operations["signInWithCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/prove-phone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes a proven phone the signed-in account's */
        post: operations["provePhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/passkey": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether anyone signs in to this shop with a passkey */
        get: operations["getPasskeyUse"];
        put?: never;
        /** Signs staff in and sets the cookie */
        post: operations["signInWithPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/passkey/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A challenge that can be answered once */
        post: operations["beginPasskeySignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Proves this sign-in without the passkey */
        post: operations["useRecoveryCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/passkeys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's own passkeys */
        get: operations["listPasskeys"];
        put?: never;
        /** Keeps a new passkey. The first brings recovery codes */
        post: operations["addPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/passkeys/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a browser needs to make a passkey */
        post: operations["beginPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/passkeys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Removes one, and ends the caller's other sign-ins */
        delete: operations["removePasskey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/passkeys/recovery-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes new codes in place of the old */
        post: operations["renewRecoveryCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/team/passkeys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who has a passkey, and whether all staff must */
        get: operations["getTeamPasskeys"];
        /** Says whether all staff must have a passkey */
        put: operations["requirePasskeys"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/team/passkeys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Removes a helper's passkeys, and signs her out */
        delete: operations["clearPasskeys"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Sets the user's name, phone number or language */
        patch: operations["updateProfile"];
        trace?: never;
    };
    "/api/users/change-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Changes the password and ends other sign-ins */
        patch: operations["changePassword"];
        trace?: never;
    };
    "/api/users/add-email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives an email and a password to an account made by a code. Another account's join the two */
        post: operations["addEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Deletes the account; its orders and invoices stay */
        delete: operations["deleteAccount"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/update-role": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Sets an account's role. `user` removes it from the staff */
        patch: operations["updateRole"];
        trace?: never;
    };
    "/api/users/admins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everyone with a staff role */
        get: operations["listAdmins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Invitations that can still be accepted */
        get: operations["listInvitations"];
        put?: never;
        /** Makes a link by which one person can join the staff, within three days */
        post: operations["inviteStaff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Makes a link useless */
        delete: operations["withdrawInvitation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a link offers */
        post: operations["checkInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives the signed-in user the link's role */
        post: operations["acceptInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes an account with a phone and no email, gives it the role, and signs in */
        post: operations["joinByPhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who changed prices, settings, refunds and roles, newest first */
        get: operations["listActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The API keys that work, and when each was last used */
        get: operations["listKeys"];
        put?: never;
        /** Makes a key, to be sent as `Authorization: Bearer` */
        post: operations["createKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Ends a key at once, and closes its sockets */
        delete: operations["revokeKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/addresses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The address book, the default first */
        get: operations["listAddresses"];
        put?: never;
        /** Adds an address and returns the book */
        post: operations["addAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/addresses/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replaces an address and returns the book */
        put: operations["updateAddress"];
        post?: never;
        /** Removes an address and returns the book */
        delete: operations["deleteAddress"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/checkout/credit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The store credit of a private link, or of a proven phone or email. Otherwise nought */
        post: operations["getMyCredit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/credit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pays all or part of an order with proven store credit */
        post: operations["payByCredit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}/credit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives store credit as goodwill, or records paying it out */
        post: operations["adjustCredit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}/credit/{entryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Undoes goodwill or a payout. A repeat does nothing */
        delete: operations["undoCredit"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}/credit-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The private link that spends her store credit */
        post: operations["makeCreditLink"];
        /** Ends that link for good. Her credit stays */
        delete: operations["revokeCreditLink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of customers, the latest to order first */
        get: operations["listCustomers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The whole list as customers.csv */
        get: operations["exportCustomers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A customer, with addresses and measurements */
        get: operations["getCustomer"];
        put?: never;
        post?: never;
        /** Erases a customer for good. Invoices and amounts stay, as the tax law requires */
        delete: operations["eraseCustomer"];
        options?: never;
        head?: never;
        /** Changes the given fields and keeps the others */
        patch: operations["updateCustomer"];
        trace?: never;
    };
    "/api/customers/{id}/merged": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes in another record's orders, note and limits */
        post: operations["mergeCustomers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}/merged/{mergedId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Undoes a merge */
        delete: operations["separateCustomers"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All that the shop holds about a customer, as a file */
        get: operations["getCustomerData"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}/reseller": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A reseller's link and statement */
        get: operations["getResellerAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}/reseller/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives her a private link, if she has none */
        post: operations["makeResellerLink"];
        /** Ends her link for good */
        delete: operations["revokeResellerLink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}/reseller/payouts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Records that her margin was paid, or a part of it */
        post: operations["payMargin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}/reseller/payouts/{payoutId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Undoes a payout that was recorded in error */
        delete: operations["removePayout"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resellers/by-token/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A reseller's name and statement, by her link */
        get: operations["getResellerPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resellers/by-token/{token}/pieces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of what is in stock, at her prices */
        get: operations["listResellerPieces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resellers/by-token/{token}/quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Prices an order for her buyer */
        post: operations["quoteResale"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resellers/by-token/{token}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Orders for her buyer. With nothing to collect, it is held for her to pay */
        post: operations["placeResale"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/{id}/reviews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A product's reviews, newest first */
        get: operations["listProductReviews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/reviews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reviews a product of a delivered order, once */
        post: operations["writeReview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every review, hidden ones too, newest first */
        get: operations["listReviews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Hides an abusive review, or shows it again */
        patch: operations["updateReview"];
        trace?: never;
    };
    "/api/newsletter": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Joins the newsletter; joining twice changes nothing */
        post: operations["subscribe"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/newsletter/unsubscribe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Leaves the newsletter, with the link's token */
        post: operations["unsubscribe"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/newsletter/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every subscriber with an unsubscribe link */
        get: operations["exportSubscribers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/newsletter/subscribers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Subscribers, newest first; all of them unless paged */
        get: operations["listSubscribers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contact": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Opens a ticket and mails its number to the sender */
        post: operations["contactSeller"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tickets/by-token/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What she wrote, and the answers */
        get: operations["getTicketPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tickets/{id}/answers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Adds an answer to the sender's page, and mails it to her */
        post: operations["answerTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Messages from the contact form, newest first */
        get: operations["listTickets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tickets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Resolves or reopens a ticket */
        patch: operations["updateTicket"];
        trace?: never;
    };
    "/api/failed-mail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The latest 100 mails that could not be sent */
        get: operations["listFailedMail"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/failed-mail/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tries a mail again now */
        post: operations["retryMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/failed-mail/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Gives a mail up */
        delete: operations["dropMail"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/messages/queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** WhatsApp messages to send by hand, oldest first. A packer has only those of dispatch */
        get: operations["listWaitingMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/messages/queue/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Takes a message out of the queue, or puts it back */
        patch: operations["markMessage"];
        trace?: never;
    };
    "/api/messages/queue/skip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Skips every waiting message up to and including one */
        post: operations["skipMessages"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/messages/replies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What shoppers have written on WhatsApp that nobody has dealt with */
        get: operations["listReplies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/messages/replies/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Marks a reply as dealt with, or not */
        patch: operations["markReply"];
        trace?: never;
    };
    "/api/orders/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the shopper was sent about an order, and wrote back */
        get: operations["listOrderMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/whatsapp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How automatic messages stand */
        get: operations["getWhatsApp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/whatsapp/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Creates missing templates, and reads their approval now */
        post: operations["checkWhatsApp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/whatsapp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Answers WhatsApp's challenge when the webhook is set up */
        get: operations["verifyWhatsAppWebhook"];
        put?: never;
        /** WhatsApp's signed events. Repeats, in any order, are harmless */
        post: operations["receiveWhatsAppEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/broadcasts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Broadcasts and their orders, newest first */
        get: operations["listBroadcasts"];
        put?: never;
        /** Tells a group of a lot, collection or offer */
        post: operations["createBroadcast"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/broadcasts/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What customers can be told of, and how */
        get: operations["getBroadcastChoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/broadcasts/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** How many would get it, its words and its cost */
        post: operations["previewBroadcast"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/broadcasts/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ends it for those who have not been sent it */
        post: operations["cancelBroadcast"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/broadcasts/{id}/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A `list`'s message and people, by language */
        get: operations["getBroadcastList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/broadcasts/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A `list`'s people as broadcast.csv */
        get: operations["exportBroadcastList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/customers/{id}/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Notes that a customer has agreed to offers on WhatsApp, or no longer does. It lifts no STOP */
        post: operations["setCustomerOffers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's devices that get alerts, and the key with which to subscribe */
        get: operations["listDevices"];
        /** Saves a browser's push subscription, with those of the alerts that the caller may see */
        put: operations["saveDevice"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/devices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Ends alerts on one of the caller's devices */
        delete: operations["deleteDevice"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/devices/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sends a trial alert to one of the caller's devices */
        post: operations["testDevice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What has happened after a cursor, oldest first */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/cursor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The cursor for all that happens from now on */
        get: operations["getEventCursor"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The URLs that are sent the feed's events */
        get: operations["listWebhookEndpoints"];
        put?: never;
        /** Sends events to a URL from now on, as Standard Webhooks */
        post: operations["addWebhookEndpoint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives it a new secret. The old one signs too, for a day */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Removes one, with its log and whatever is unsent */
        delete: operations["removeWebhookEndpoint"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Starts one that has stopped, and sends what it missed */
        post: operations["resumeWebhookEndpoint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An endpoint's log, newest first */
        get: operations["listWebhookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhook-endpoints/{id}/deliveries/{deliveryId}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sends an event again, with the same id and body */
        post: operations["replayWebhookDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Products, newest first and sold ones last; all of them unless paged */
        get: operations["listProducts"];
        put?: never;
        /** Adds a product */
        post: operations["createProduct"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Products that match every word, best first; all of them unless paged */
        get: operations["searchProducts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/facets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sizes, fabrics, tags and colours of a list or a search, each with its count */
        get: operations["listFacets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A product by id, slug, former slug or exact name. Staff see drafts too */
        get: operations["getProduct"];
        /** Changes the given fields. A `status` restores an archived product */
        put: operations["updateProduct"];
        post?: never;
        /** Archives a product; orders keep their copy */
        delete: operations["deleteProduct"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/share/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page that carries a product's link preview and leads on to it */
        get: operations["shareProduct"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes one change to many products: to all, or to none */
        post: operations["bulkEditProducts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/{id}/stock-history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every change of a product's stock, newest first */
        get: operations["listStockMovements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/match": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** At most three products whose pictures a screenshot may show, the likeliest first. The file is not kept */
        post: operations["matchProducts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/match/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many pictures a screenshot is compared with, and how many of them have yet to be read */
        get: operations["getMatchProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/categories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All categories, oldest first */
        get: operations["listCategories"];
        put?: never;
        /** Adds a category */
        post: operations["createCategory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/categories/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Changes a category's name, picture or usual weight */
        put: operations["updateCategory"];
        post?: never;
        /** Deletes a category that has no products */
        delete: operations["deleteCategory"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/aisles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The categories and open collections, as shoppers see them */
        get: operations["listAisles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/collections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every collection, oldest first. Each is a category too, and is deleted as one */
        get: operations["listCollections"];
        put?: never;
        /** Adds a collection */
        post: operations["createCollection"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/collections/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Changes the given fields of a collection */
        patch: operations["updateCollection"];
        trace?: never;
    };
    "/api/missed-searches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What shoppers searched for and still would not find, the commonest first */
        get: operations["listMissedSearches"];
        put?: never;
        /** Tells the seller of a search, if no product matches it */
        post: operations["reportMissedSearch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/missed-searches/{words}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Takes a search off the list */
        delete: operations["forgetMissedSearch"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/{id}/add-ons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The add-ons offered with a product */
        get: operations["listProductAddOns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/add-ons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All add-ons, such as fall and pico */
        get: operations["listAddOns"];
        put?: never;
        /** Defines an add-on */
        post: operations["createAddOn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/add-ons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replaces an add-on */
        put: operations["updateAddOn"];
        post?: never;
        /** Stops offering an add-on; orders keep their copy */
        delete: operations["deleteAddOn"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/newsletter/one-click": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Leaves it, from a mail program's own button */
        post: operations["unsubscribeInOneClick"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/uploads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stores a picture, upright and without its metadata */
        post: operations["uploadPicture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/uploads/video": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stores an MP4 or WebM video as it is */
        post: operations["uploadVideo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/media/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A stored picture or video, or a resized version */
        get: operations["getMedia"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lot-pages/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A published lot, as shoppers see it */
        get: operations["getLotPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lot-pages/{slug}/stock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether a lot has opened, and what is left of it */
        get: operations["getLotStock"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/share/lot/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page that carries a lot's link preview and leads on to it */
        get: operations["shareLot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lots, newest first */
        get: operations["listLots"];
        put?: never;
        /** Starts an empty lot */
        post: operations["createLot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lots/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A lot with its sheet, photos and products */
        get: operations["getLot"];
        /** Replaces an unpublished lot's details and pieces */
        put: operations["saveLot"];
        post?: never;
        /** Discards an unpublished lot */
        delete: operations["deleteLot"];
        options?: never;
        head?: never;
        /** Changes a lot's title or note, even once it is published */
        patch: operations["renameLot"];
        trace?: never;
    };
    "/api/lots/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes a lot and its pieces off sale, until it is published again */
        post: operations["withdrawLot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lots/{id}/photos/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Stores a photo under a key of your choice; sending it again adds nothing */
        put: operations["uploadLotPhoto"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lots/{id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes a product of each piece, on sale now or from `at`. Again, it only moves that time */
        post: operations["publishLot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/{id}/waiters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Asks to be told, once, when a sold-out piece is back */
        post: operations["waitForProduct"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lot-pages/{slug}/waiters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Asks to be told, once, when a lot opens */
        post: operations["waitForLot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/waiters": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who waits for what, the most wanted first */
        get: operations["listWaiters"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/waiters/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Takes one person off one list */
        delete: operations["removeWaiter"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/feeds/google.xml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Live products for Google Merchant Center */
        get: operations["getGoogleFeed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/feeds/meta.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Live products for Instagram, Facebook and WhatsApp */
        get: operations["getMetaFeed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sets or adjusts stock by SKU, allowing for what is ordered and not yet sent */
        post: operations["setStock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Imports products, inventory, customers, past orders or redirects, and waits for the end */
        post: operations["importFiles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Imports a Shopify or WooCommerce export, or any sheet with names and prices */
        post: operations["importProducts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/import/pictures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How far the copying of linked pictures has come */
        get: operations["getPictureCopies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The catalogue as products.csv, which can be edited and imported */
        get: operations["exportProducts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/categories/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Adds categories from a sheet of names and pictures; a known name gets the new picture */
        post: operations["importCategories"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The latest imports, newest first */
        get: operations["listMoves"];
        put?: never;
        /** Keeps files of any kind, and previews importing them together */
        post: operations["createMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/moves/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An import's preview, progress or report */
        get: operations["getMove"];
        put?: never;
        post?: never;
        /** Discards one that has not been started */
        delete: operations["discardMove"];
        options?: never;
        head?: never;
        /** Changes the given choices, and previews it again */
        patch: operations["updateMove"];
        trace?: never;
    };
    "/api/moves/{id}/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Adds files, and previews it again */
        post: operations["addMoveFiles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/moves/{id}/files/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Takes a file out, and previews it again */
        delete: operations["removeMoveFile"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/moves/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Runs it as a job. Again, it changes nothing */
        post: operations["startMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/moves/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes it back as a job, except what has sold or been edited since */
        post: operations["undoMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/past-orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Orders that were imported from a former shop, newest first */
        get: operations["listPastOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/cart": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The user's cart */
        get: operations["getCart"];
        /** Sets a line's quantity, making the line if need be; 0 removes it */
        put: operations["setCartQuantity"];
        /** Adds to a line, or makes one. Never retry it */
        post: operations["addToCart"];
        /** Empties the cart */
        delete: operations["clearCart"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/cart/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Merges a guest's cart: the larger quantity, capped at stock */
        post: operations["mergeCart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/cart/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Removes a line, by its id or its product's */
        delete: operations["removeFromCart"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/wishlist": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The user's wishlist */
        get: operations["getWishlist"];
        put?: never;
        /** Adds a product, or removes it if it is there. Never retry it */
        post: operations["toggleWishlist"];
        /** Empties the wishlist */
        delete: operations["clearWishlist"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/wishlist/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Adds the products that are missing and removes none */
        post: operations["mergeWishlist"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/wishlist/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Removes one product */
        delete: operations["removeFromWishlist"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/checkout/quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Prices a cart exactly as an order would be charged */
        post: operations["getQuote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/checkout/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Places an order and takes its stock */
        post: operations["placeOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/checkout/orders/find": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** After a lost answer: the order that this request and key made, if any. It places none */
        post: operations["findPlacedOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/checkout/payment-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Places an order to be paid online, and gives the page on which to pay */
        post: operations["createPaymentLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/pincodes/{pincode}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where a PIN code is, and how the shop delivers there */
        get: operations["getPlace"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/addresses/parse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Splits an address as it was pasted from a chat. A field in doubt is empty */
        post: operations["parseAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/countries/{country}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The fields of an address in a country outside India */
        get: operations["getAddressFormat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/coupons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Coupons with their uses, newest first */
        get: operations["listCoupons"];
        put?: never;
        /** Adds a coupon */
        post: operations["createCoupon"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/coupons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replaces a coupon */
        put: operations["updateCoupon"];
        post?: never;
        /** Deletes a coupon; orders keep their discount */
        delete: operations["deleteCoupon"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sales": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Scheduled, running and ended sales, latest first */
        get: operations["listSales"];
        put?: never;
        /** Schedules a sale for categories or chosen products */
        post: operations["createSale"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sales/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Changes a sale from now on. The part that has run stays in the list, as ended */
        put: operations["replaceSale"];
        post?: never;
        /** Ends a sale now, or removes one that has not begun */
        delete: operations["endSale"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Exchange rates for showing prices */
        get: operations["getRates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The user's orders, newest first; all of them unless paged */
        get: operations["listMyOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order, for whoever has its link */
        get: operations["getOrderByToken"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/address": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Gives an address that is missing, or changes it before paying */
        put: operations["giveOrderAddress"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/pay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pays an unpaid order, in its own way or another. Online, it gives the one payable link */
        post: operations["payOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/upi-reference": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Says that a direct UPI payment was made. Each such claim stands until the seller answers it */
        post: operations["giveUpiReference"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancels an order that has not been packed */
        post: operations["cancelMyOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/pay-balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives the one payable link, or the UPI details, for a confirmed order's `payable` */
        post: operations["payBalance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/photos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stores a photo for a request to return or exchange */
        post: operations["uploadReturnPhoto"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/return-requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Asks to return or exchange pieces, within the shop's return window */
        post: operations["askForReturn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/return-requests/{requestId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraws such a request */
        delete: operations["withdrawReturnRequest"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Orders, newest first; all of them unless paged. A packer's are those being sent */
        get: operations["listOrders"];
        put?: never;
        /** Holds pieces for a customer, or records a sale that is paid already or will be on delivery */
        post: operations["sellInChat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many confirmed orders staff have not yet seen */
        get: operations["countNewOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/seen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sets that count to nothing */
        post: operations["markOrdersSeen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Revenue and what stands beside it, for the same filters as the list */
        get: operations["summariseOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same list as orders.csv */
        get: operations["exportOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Prices a sale made in chat */
        post: operations["quoteChatSale"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order with its history and next steps */
        get: operations["getOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Corrects the recipient, the business, the address, the shipping or the tracking details, or lengthens a hold */
        patch: operations["updateOrder"];
        trace?: never;
    };
    "/api/orders/{id}/steps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Packs, dispatches or delivers all or part of it, notes a refused parcel, undoes any of these, or cancels it */
        post: operations["takeOrderStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/reissue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Credits its invoices and issues them again, with today's names, addresses and HSN codes */
        post: operations["reissueInvoices"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Adds a note that only staff see */
        post: operations["addOrderNote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/amendments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Edits what has not left, or exchanges what has */
        post: operations["amendOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/amendments/{amendmentId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Calls off an exchange. A replacement that has left stays charged */
        delete: operations["withdrawExchange"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/returns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes goods back, to stock or as damaged. It sends no money */
        post: operations["returnOrderLines"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/return-requests/{requestId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Accepts or declines a shopper's request. An amendment that names it accepts it too */
        put: operations["answerReturnRequest"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/mergeable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Its customer's other orders that have not left */
        get: operations["listMergeableOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes other orders of its customer part of it, with shipping charged once */
        post: operations["mergeOrders"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/joinable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The orders that a buyer's next booking can join */
        get: operations["listJoinableOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Books more pieces onto an order that has not left */
        post: operations["joinOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/wait": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Keeps its parcel for her next order, or lets it go */
        put: operations["setOrderWaiting"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/wait": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Asks that its parcel wait for her next order, or not */
        put: operations["setMyOrderWaiting"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Records that all or part of the amount due has reached the seller: UPI, cash or collected COD */
        post: operations["recordPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/payments/{paymentId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Removes a payment that was recorded in error. A repeat does nothing */
        delete: operations["removePayment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/upi-reference": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Says that no payment with the given reference has arrived */
        delete: operations["rejectUpiReference"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/shipments/{shipmentId}/cash": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Corrects what a parcel that has left collects, or writes off what its courier owes */
        put: operations["stateParcelCash"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/refunds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Refunds through the gateway, or records a refund made by hand */
        post: operations["refundOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Confirms a cash-on-delivery order that waits for it */
        post: operations["confirmMyOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Confirms a cash-on-delivery order that waits for its shopper, or for an advance */
        post: operations["confirmOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/floods": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Networks that hold many unpaid pieces */
        get: operations["listFloods"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/floods/{id}/clear": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancels a network's unpaid orders, blocks their phones, and has it pay online for a day */
        post: operations["clearFlood"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/floods/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leaves its orders standing, and takes it off the list */
        delete: operations["dismissFlood"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/track": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** How far an order has come, and nothing else about it */
        post: operations["trackOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/unfinished": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Checkouts of the last fortnight that lapsed unpaid, with no order since */
        get: operations["listUnfinishedOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/remind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sends, once, the message that restores the cart */
        post: operations["remindShopper"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/upi-screenshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Says that a direct UPI payment was made, with a screenshot in place of its reference or beside it */
        post: operations["giveUpiScreenshot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/payments/screenshots/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The screenshot of a claim or payment */
        get: operations["getPaymentScreenshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/payments/statement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Looks for the waiting UPI claims in a bank statement. It confirms nothing, and keeps nothing */
        post: operations["checkBankStatement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/payments/razorpay/return": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the gateway sends a browser that has paid; leads on to the order's page */
        get: operations["finishPayment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/payments/strays/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Takes a payment that has no order off Today */
        delete: operations["closeStrayPayment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/today": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The day's work, in queues */
        get: operations["getToday"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/steps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes one step on many orders, and says which it could not. A repeat is harmless */
        post: operations["takeOrderSteps"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Confirms shoppers' UPI claims, each with the amount that was found. A repeat is harmless */
        post: operations["confirmUpiPayments"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/papers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A pick list, then each parcel's label and bills. It issues the invoices that are still to come, and records the labels */
        post: operations["printOrderPapers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/bookings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order's courier bookings, oldest first */
        get: operations["listBookings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bookings/quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What each courier would charge for packed parcels, or for returns */
        post: operations["quoteBookings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bookings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Books packed parcels, or returns. None is ever booked twice */
        post: operations["bookParcels"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bookings/pickup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Asks the couriers to come for booked parcels */
        post: operations["requestPickups"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bookings/papers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Where to fetch the service's own labels, or its manifest */
        post: operations["getCourierPapers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bookings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Cancels a booking before pickup, so that the parcel can be booked again */
        delete: operations["cancelBooking"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bookings/{id}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tells the courier what to do after a failed delivery */
        post: operations["answerFailedDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/courier/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tries the sign-in once more, after it was refused */
        post: operations["signInToCourier"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/courier": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Shiprocket's word that a parcel has moved. The shop then asks for its tracking */
        post: operations["receiveCourierEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/remittances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Records that all of the cash for these parcels has come. A repeat is harmless */
        post: operations["receiveCourierCash"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/remittances/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Matches a courier's remittance sheet by tracking number, and records each row once */
        post: operations["importRemittances"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lives": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lives, newest first, with what each booked and was paid */
        get: operations["listLives"];
        put?: never;
        /** Starts a live. Until it ends, only it sells those that are drafts */
        post: operations["goLive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lives/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A live with its pieces, claims and bills */
        get: operations["getLive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Puts a piece on show, or changes how long bookings last */
        patch: operations["updateLive"];
        trace?: never;
    };
    "/api/lives/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sends each buyer her bill, and puts the rest on ordinary sale */
        post: operations["endLive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lives/{id}/claims": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All of its claims, oldest first */
        get: operations["listClaims"];
        put?: never;
        /** Books a piece onto a buyer's open order, or queues her for it */
        post: operations["claimPiece"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lives/{id}/claims/{claimId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Cancels a claim. Its piece passes to the next in the queue */
        delete: operations["cancelClaim"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/live-pages/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A live, as shoppers see it */
        get: operations["getLivePage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/live-pages/{slug}/visitors/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One visitor's claims and bills */
        get: operations["getLiveVisit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/live-pages/{slug}/visitors/{key}/claims": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Books a piece for her, or queues her. A repeat adds nothing */
        post: operations["claimInLive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/live-pages/{slug}/visitors/{key}/claims/{claimId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leaves a queue, or gives up a piece that is not paid for */
        delete: operations["cancelMyClaim"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/counter": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where UPI payments go, and the stalls that are open */
        get: operations["getCounter"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/counter/sales": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Books pieces for half an hour, while a customer pays at the counter */
        post: operations["beginCounterSale"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/counter/sales/{id}/pay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Records its cash and UPI, and hands it over */
        post: operations["payAtCounter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/counter/days/{day}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A day's cash and UPI, and the latest closings */
        get: operations["getCounterDay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/counter/days/{day}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Records what was counted. Again, it replaces that */
        post: operations["closeCounterDay"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stalls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes pieces off sale, for one phone to sell with no signal */
        post: operations["openStall"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stalls/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A stall with its pieces */
        get: operations["getStall"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stalls/{id}/sales": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Records a sale that was made there, even once it is closed */
        post: operations["recordStallSale"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stalls/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Puts what it has not sold back on sale */
        post: operations["closeStall"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The variants that a scanned tag, code, SKU or barcode names */
        get: operations["readTag"];
        put?: never;
        /** A price tag with a barcode for each piece in stock */
        post: operations["printTags"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stock-counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Compares a count of the shelf with the stock, and changes only what is `agreed` */
        post: operations["countStock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/by-token/{token}/documents/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order's invoice, receipt or credit note */
        get: operations["getOrderDocument"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/customs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The facts for an export's customs declaration */
        get: operations["getCustomsSheet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/earnings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a period earned, beside the one before it */
        get: operations["getEarnings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/earnings/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The orders that add up to one of those figures */
        get: operations["listOrdersBehind"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/earnings/costs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives a period's sales the costs that their goods have now */
        post: operations["recostSales"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/earnings/courier-charges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives one charge to each of a period's parcels that has none */
        post: operations["chargeParcels"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/courier-charges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What an order's parcels cost to send, if they were not booked here */
        get: operations["listCourierCharges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/courier-charges/{shipmentId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Notes what one of those parcels cost to send */
        put: operations["setCourierCharge"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stock-ages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the stock is worth, by how long it has not moved */
        get: operations["getStockAges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stock-ages/products": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The products of one age, the oldest first */
        get: operations["listIdleProducts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lots/{id}/cost": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a lot's pieces cost together; null if one has no cost */
        get: operations["getLotCost"];
        /** Shares what a published lot cost among its pieces, by price */
        put: operations["setLotCost"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who owes what, and what came in by day and way of paying */
        get: operations["getMoney"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/movements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What came in and went out, the latest first */
        get: operations["listMoneyMovements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/money/pending": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What adds up to an amount owed, the oldest first */
        get: operations["listPendingMoney"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reports/{month}/{report}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A month's sales register, one of its GSTR-1 tables, or its GSTR-3B figures */
        get: operations["getMonthReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reports/{month}/zip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All of a month's files, under the offline tool's names */
        get: operations["getMonthZip"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reports/{month}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What is wrong in a month's books, and its GSTR-3B figures */
        get: operations["reviewMonth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reports/{month}/missing-hsn": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What was invoiced in a month and has no HSN code, and so is left out of its HSN file */
        get: operations["listMissingHsn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tax-rates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** GST rates by class, each from its date */
        get: operations["listTaxRates"];
        /** Replaces all rates. Orders keep the rates at which they were placed */
        put: operations["replaceTaxRates"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/razorpay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Razorpay's signed events. Repeats, in any order, are harmless */
        post: operations["receiveRazorpayEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Activity: {
            _id: string;
            /** @enum {string} */
            kind: "price" | "setting" | "refund" | "role" | "customer";
            by: string;
            summary: string;
            /** Format: date-time */
            at: string;
        };
        AddOn: {
            name: string;
            /** @default  */
            description: string;
            /** @description For each piece, or for each cut of cloth */
            price: number;
            /**
             * @default fabric
             * @enum {string}
             */
            taxClass: "fabric" | "garment" | "jewellery" | "other";
            /** @default  */
            hsn: string;
            /** @default 0 */
            extraDays: number;
            /**
             * @description The labels of the fields that the shopper fills in
             * @default []
             */
            measurements: string[];
            /** @default [] */
            categoryIds: string[];
            /** @default [] */
            productIds: string[];
            _id: string;
        };
        AddOnChoice: {
            id: string;
            measurements?: {
                [key: string]: string;
            };
        };
        Address: {
            line1: string;
            line2?: string;
            city: string;
            state: string;
            pincode: string;
            /** @description An ISO code; absent in India */
            country?: string;
        };
        AddressFormat: {
            city: {
                label: string;
                required: boolean;
            } | null;
            /** @description With no regions listed, it is typed */
            state: {
                label: string;
                required: boolean;
                regions: {
                    code: string;
                    name: string;
                }[];
            } | null;
            pincode: {
                label: string;
                required: boolean;
                pattern: string;
                example: string;
            } | null;
        };
        AddressInput: {
            line1: string;
            line2?: string;
            /** @default  */
            city?: string;
            /** @default  */
            state?: string;
            /**
             * @description Any postcode. Abroad, a country may need no city, state or postcode
             * @default
             */
            pincode?: string;
            /** @description An ISO code; `IN` if absent */
            country?: string;
        };
        Aisle: {
            _id: string;
            /** @description What products and filters call it */
            name: string;
            slug: string;
            title: string;
            description: string;
            /** @description Its own, or else one of its products' */
            image: string;
            /** @description Its live products */
            count: number;
            collection: boolean;
        };
        Amendment: {
            _id: string;
            /** @enum {string} */
            kind: "edit" | "exchange";
            /** @enum {string} */
            status: "done" | "awaiting" | "withdrawn";
            summary: string;
            /** @description By how much the balance rose */
            difference: number;
            withdrawable: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        AmendmentRequest: {
            add?: components["schemas"]["CartItem"][];
            /** @description Only what has not left */
            remove?: {
                lineId: string;
                /** @description Pieces, or metres */
                quantity: number;
            }[];
            /** @description What has come back; with `add`, this is an exchange */
            returns?: {
                lineId: string;
                /** @description Pieces, or metres */
                quantity: number;
                /** @description False if it came back damaged */
                restock: boolean;
            }[];
            /** @description The returns are only promised. Record them as a return when they arrive */
            awaitReturn?: boolean;
            /** @description With `awaitReturn`: what is added may leave before they arrive */
            shipFirst?: boolean;
            /** @description The whole order's, from now on. Left out, each line keeps its share */
            discount?: number;
            /** @description The whole order's, from now on */
            shipping?: number;
            /** @description The shopper's request that this accepts */
            requestId?: string;
            /** @description The revision that was shown. If the order has changed since, the answer is 409 `order_changed` */
            revision?: number;
            /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
            expectedTotal?: number;
        };
        Announcement: {
            messages: string[];
            isActive: boolean;
        };
        ApiKey: {
            _id: string;
            name: string;
            permissions: ("pack" | "orders" | "money" | "catalogue" | "offers" | "customers" | "reports" | "site")[];
            /** Format: date-time */
            createdAt: string;
            /** @description To the minute */
            lastUsedAt: string | null;
        };
        Banner: {
            /** @enum {string} */
            carouselId: "carousel1" | "carousel2" | "carousel3";
            imageUrl: string;
            /** @description Empty when phones use `imageUrl` too */
            mobileImageUrl: string;
            heading: string;
            subtext: string;
            link: string;
        };
        Benefit: {
            /** @enum {string} */
            icon: "delivery" | "lock" | "gift" | "support" | "returns" | "heart" | "package" | "shop";
            /** @description If empty, the shipping settings word it */
            title: string;
            detail: string;
        };
        Booking: {
            _id: string;
            /** @description Null for a return */
            shipmentId: string | null;
            /** @enum {string} */
            status: "starting" | "stopped" | "booked" | "moving" | "undelivered" | "delivered" | "returning" | "returned" | "lost" | "cancelling" | "cancelled";
            /** @description The status, in words */
            standing: string;
            courier: string;
            trackingNumber: string;
            trackingUrl: string;
            /** @description A packer is not shown it */
            cost?: number;
            collect: number;
            pickupAsked: boolean;
            /** @description The latest scan, in the courier's words */
            news: string;
            problem: string;
            /** Format: date-time */
            createdAt: string;
        };
        BookingQuote: {
            parcels: {
                id: string;
                shipmentId?: string;
                grams: number;
                collect: number;
                /** @description If so, each cost includes the cover */
                insured: boolean;
                /** @description The most that a claim for the parcel pays */
                declared: number;
                /** @description What its goods were sold for */
                worth: number;
                /** @description The best by the rule first */
                offers: {
                    courierId: string;
                    courier: string;
                    cost: number;
                    days: number | null;
                }[];
            }[];
            failed: {
                id: string;
                shipmentId?: string;
                /** @description A claim's */
                reference?: string;
                /** @description A claim's */
                screenshotId?: string;
                message: string;
            }[];
            /** @enum {string} */
            rule: "recommended" | "cheapest" | "fastest";
            /** @description What is in the seller's account at the service */
            wallet: number;
        };
        BookingRequest: {
            parcels: {
                /** @description The order's */
                id: string;
                /** @description Needed only to choose among several parcels */
                shipmentId?: string;
                /** @description In place of the best by the rule */
                courierId?: string;
                /** @description The cost that was shown. A higher one is refused */
                cost?: number;
            }[];
            /**
             * @description In place of the shop's
             * @enum {string}
             */
            rule?: "recommended" | "cheapest" | "fastest";
            /** @description Collects from the shopper */
            isReturn?: boolean;
        };
        Broadcast: {
            _id: string;
            subject: {
                /** @enum {string} */
                kind: "live" | "lot" | "collection" | "offer";
                id: string;
            };
            name: string;
            /**
             * @description `list` sends nothing: the seller gets the people and the message
             * @enum {string}
             */
            channel: "whatsapp" | "mail" | "list";
            /** @enum {string} */
            status: "scheduled" | "sending" | "finished" | "stopped" | "listed";
            /** Format: date-time */
            sendAt: string;
            /** @description Its link's `utm_campaign` */
            campaign: string;
            count: number;
            sent: number;
            waiting: number;
            unsent: {
                reason: string;
                count: number;
            }[];
            /** @description An estimate, for those that were sent or still wait */
            cost: number;
            /** @description Confirmed and not cancelled, from shoppers who followed its link */
            orders: number;
            /** @description What those come to, less what was refused or given back */
            sales: number;
        };
        BroadcastChoices: {
            subjects: {
                /** @enum {string} */
                kind: "live" | "lot" | "collection" | "offer";
                id: string;
                name: string;
            }[];
            /** @description Those that the shop can use now */
            channels: ("whatsapp" | "mail" | "list")[];
            languages: string[];
        };
        BroadcastList: {
            language: string;
            text: string;
            count: number;
            /** @description The first 256. The export has them all */
            people: {
                name: string;
                phone: string;
            }[];
        }[];
        BroadcastPreview: {
            inGroup: number;
            /** @description How many would get it */
            count: number;
            /** @description Left out, since another broadcast tells them the same */
            alreadyTold: number;
            /** @description An estimate, from `messages.offerRate` */
            cost: number;
            /** @description The most that may be sent of it in a day */
            perDay: number | null;
            /** @description The message in each language that is needed */
            versions: {
                language: string;
                text: string;
                count: number;
            }[];
            /** @description For `whatsapp`: the group's first 20 with a phone, and whether each has agreed */
            customers: {
                name: string;
                phone: string;
                _id: string;
                /** @enum {string} */
                offers: "granted" | "stopped" | "unasked";
            }[];
        };
        /** @description `price` and `stock` are set on every variant */
        BulkChanges: {
            category?: string;
            /** @enum {string} */
            status?: "draft" | "live";
            featured?: boolean;
            /** @enum {string} */
            taxClass?: "fabric" | "garment" | "jewellery" | "other";
            hsn?: string;
            /** @description Grams, of a piece or a metre. Null leaves it to the category's */
            weight?: number | null;
            /** @description The regular price. A running sale’s price, sent back, changes nothing */
            price?: number;
            /** @description Pieces or metres; null means not counted */
            stock?: number | null;
            /** @description Moves each price by this much, to the nearest rupee */
            pricePercent?: number;
            joinCollection?: string;
            leaveCollection?: string;
        };
        BulkResult: {
            /** @description Ids of orders, also those that had been done before */
            done: string[];
            failed: {
                id: string;
                shipmentId?: string;
                /** @description A claim's */
                reference?: string;
                /** @description A claim's */
                screenshotId?: string;
                message: string;
            }[];
        };
        CartItem: {
            /** @description The product's id */
            id: string;
            /** @description Pieces, or metres */
            quantity: number;
            /** @description Needed when the product has several variants */
            variantId?: string;
            addOns?: components["schemas"]["AddOnChoice"][];
        };
        CartLine: {
            lineId: string;
            /** @description Price and stock are those of the chosen variant */
            product: {
                _id: string;
                slug: string;
                name: string;
                image: string;
                price: number;
                stock: number;
                stockCounted: boolean;
                /** @enum {string} */
                unit: "piece" | "metre";
                minLength?: number;
                lengthStep?: number;
            };
            variantId: string;
            variantTitle: string;
            addOns: {
                id: string;
                name: string;
                price: number;
                measurements: {
                    [key: string]: string;
                };
            }[];
            quantity: number;
        };
        CartReply: {
            /** @constant */
            success: true;
            cart: components["schemas"]["CartLine"][];
        };
        Category: {
            _id: string;
            name: string;
            /** @description Stays the same when the category is renamed */
            slug: string;
            image: string;
            /** @description Grams, for its products that have no weight of their own */
            weight: number | null;
        };
        CategoryImport: {
            created: number;
            updated: number;
            failed: {
                row: number;
                message: string;
            }[];
            warnings: {
                message: string;
                /** @description Empty if it concerns the whole file */
                rows: number[];
            }[];
            /** @description The refused rows as a file to mend and send again; empty if there are none */
            refusedCsv: string;
        };
        ChatSale: {
            cartItems: components["schemas"]["CartItem"][];
            /** @description A customer's. The order is hers, at her prices, and `userName`, `userPhone` and `address` are her buyer's */
            resellerId?: string;
            /** @description What a reseller's buyer pays at the door. What is above the reseller's price is her margin */
            collectAmount?: number;
            /** @description What was agreed off the goods */
            discount?: number;
            /** @description In place of the shop's own rule */
            shipping?: number;
            /** @description In place of `discount`: what the whole order is to come to */
            finalPrice?: number;
            /** @description The shopper has taken it: nothing is shipped */
            handedOver?: boolean;
            userName?: string;
            userEmail?: string;
            userPhone?: string;
            /** @description The buyer's. Its state is then the place of supply */
            gstin?: string;
            businessName?: string;
            /** @description The business's, if the parcel goes elsewhere */
            billingAddress?: string;
            /** @description In place of an address: the shopper fetches it */
            collect?: boolean;
            /** @description The language of her messages, if the shop offers it. At checkout it is `Accept-Language` by default, and in a chat sale the customer's */
            locale?: string;
            /** @description For the seller. It prints on the pick list */
            shopperNote?: string;
            /** @description For whoever opens the parcel */
            giftMessage?: string;
            address?: components["schemas"]["AddressInput"];
            /**
             * Format: date-time
             * @description Holds the pieces until then, to be paid by link
             */
            holdUntil?: string;
            /**
             * @description In place of `holdUntil`: it is paid already, or with `cod` will be on delivery
             * @enum {string}
             */
            paidBy?: "upi" | "cash" | "cod";
            reference?: string;
            /** @description Her store credit pays up to this much, and the other terms are for the rest */
            credit?: number;
            /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
            expectedTotal?: number;
            /** @description With `holdUntil`: paying this much confirms the order */
            advance?: number;
            /** @description Whether parcels collect what is still owed. Unless given, the shop's rules for COD decide */
            restOnDelivery?: boolean;
        };
        CheckoutReply: {
            order: components["schemas"]["OrderDetail"];
            paymentLink?: components["schemas"]["PaymentLink"];
        };
        Collection: {
            title: string;
            description: string;
            /** @description The cover. If empty, a product's picture stands in */
            image: string;
            /** @description Gathers pieces besides those picked by hand */
            rule: {
                /** @default [] */
                tags: string[];
                /**
                 * @description A product's category, or its fabric as the facets name it
                 * @default []
                 */
                fabrics: string[];
                /** @default [] */
                colours: string[];
                /** @default null */
                minPrice: number | null;
                /** @default null */
                maxPrice: number | null;
                /**
                 * @description Listed within so many days, today included
                 * @default null
                 */
                newDays: number | null;
            } | null;
            startsOn: string | null;
            /** @description The last day on which shoppers see it */
            endsOn: string | null;
            /** @description Its category's */
            _id: string;
            slug: string;
            /** @enum {string} */
            state: "scheduled" | "open" | "ended";
            /** @description Those picked by hand */
            productIds: string[];
            /** @description Its live products, by hand and by rule */
            count: number;
        };
        CollectionChanges: {
            title?: string;
            description?: string;
            /** @description The cover. If empty, a product's picture stands in */
            image?: string;
            /** @description Gathers pieces besides those picked by hand */
            rule?: {
                /** @default [] */
                tags?: string[];
                /**
                 * @description A product's category, or its fabric as the facets name it
                 * @default []
                 */
                fabrics?: string[];
                /** @default [] */
                colours?: string[];
                /** @default null */
                minPrice?: number | null;
                /** @default null */
                maxPrice?: number | null;
                /**
                 * @description Listed within so many days, today included
                 * @default null
                 */
                newDays?: number | null;
            } | null;
            startsOn?: string | null;
            /** @description The last day on which shoppers see it */
            endsOn?: string | null;
            /** @description Products to pick */
            add?: string[];
            remove?: string[];
        };
        /** @description For each field, the heading of the column that holds it */
        ColumnMapping: {
            [key: string]: string;
        };
        Connection: {
            /** @enum {string} */
            name: "razorpay" | "mail" | "whatsapp" | "shiprocket" | "backups";
            title: string;
            /**
             * @description `lost` cannot be decrypted; `host` is set in the environment
             * @enum {string}
             */
            state: "off" | "on" | "lost" | "host";
            /** @description A change names it, and is refused if it is stale */
            version: string;
            whereToFind: string;
            fields: {
                name: string;
                label: string;
                /** @description To start the form with. Never a secret that was saved */
                value: string;
                /** @description The shop suggests a new secret, for her to copy */
                isMadeUp: boolean;
                /** @description The environment has it, so it is not asked for */
                isHosts: boolean;
            }[];
            whatToCopy: string;
            webhookUrl?: string;
        };
        Counter: {
            /** @description For the QR code, if the shop has a UPI address */
            upi: {
                address: string;
                payee: string;
            } | null;
            /** @description Those that are open */
            stalls: {
                _id: string;
                by: string;
                /** Format: date-time */
                createdAt: string;
            }[];
        };
        CounterDay: {
            /** Format: date */
            day: string;
            /** @description Received less refunded, on every kind of order */
            cash: number;
            upi: number;
            /** @description As she last gave it */
            openingCash: number;
            /** @description The latest first */
            closings: {
                /** Format: date */
                day: string;
                /** @description Below nought if some was missing */
                cashDifference: number;
                upiDifference: number;
                /** @description Only for `day`: money has moved since it was closed */
                isOutdated: boolean;
                note: string;
            }[];
        };
        Coupon: {
            code: string;
            /** @enum {string} */
            kind: "percent" | "amount";
            /** @description A percentage, or rupees */
            value: number;
            /**
             * @description The least that the goods must cost
             * @default 0
             */
            minimum: number;
            /** @default false */
            freeShipping: boolean;
            /** @default null */
            startsOn: string | null;
            /**
             * @description Through the whole of this day in India
             * @default null
             */
            endsOn: string | null;
            /** @default null */
            maxUses: number | null;
            /**
             * @description A customer is known by email or phone number
             * @default null
             */
            maxUsesPerCustomer: number | null;
            /** @default true */
            active: boolean;
            _id: string;
            uses: number;
        };
        CourierCharge: {
            shipmentId: string;
            courier: string;
            /** @description Rupees; null if it is not known */
            charge: number | null;
        };
        CourierDebt: {
            amount: number;
            /** @description Rows in the list behind it */
            count: number;
            /** @description Names it in `GET /api/money/pending` */
            key: string;
            name: string;
            /** @description The part of `amount` that is later than the settings allow */
            overdue: number;
            /** @description When its oldest unpaid parcel was delivered */
            since: string;
        };
        CreditUse: {
            /** @description At most this. If she has less, the answer is 409 `credit_changed` */
            amount: number;
            /** @description Of her private link. Without it, she must be signed in with a proven phone or email */
            token?: string;
        };
        Customer: {
            _id: string;
            name: string;
            /** @description Ten digits in India, as an order's; empty if the email is the key */
            phone: string;
            email: string;
            /** @description Confirmed, and not cancelled. Imported past orders count too */
            orderCount: number;
            /** @description What those orders come to, less what was refused or given back */
            spent: number;
            /** @description Store credit that she is owed */
            credit: number;
            /** @description Orders with a parcel that stands as refused */
            refusals: number;
            lastOrderAt: string | null;
            prepaidOnly: boolean;
            blocked: boolean;
            note: string;
            reseller: {
                /** @description The sender on her labels */
                name: string;
                percentOff: number;
            } | null;
            /** @description Owed to her as a reseller. Below nought, she owes it back */
            marginDue: number;
        };
        CustomerDetail: {
            _id: string;
            name: string;
            /** @description Ten digits in India, as an order's; empty if the email is the key */
            phone: string;
            email: string;
            /** @description Confirmed, and not cancelled. Imported past orders count too */
            orderCount: number;
            /** @description What those orders come to, less what was refused or given back */
            spent: number;
            /** @description Store credit that she is owed */
            credit: number;
            /** @description Orders with a parcel that stands as refused */
            refusals: number;
            lastOrderAt: string | null;
            prepaidOnly: boolean;
            blocked: boolean;
            note: string;
            reseller: {
                /** @description The sender on her labels */
                name: string;
                percentOff: number;
            } | null;
            /** @description Owed to her as a reseller. Below nought, she owes it back */
            marginDue: number;
            /** @description Goes up with each of the seller's edits */
            revision: number;
            /** Format: date-time */
            createdAt: string;
            gstin: string;
            businessName: string;
            billingAddress: string;
            /** @description From the orders, the latest first */
            addresses: components["schemas"]["Address"][];
            /** @description The one to send a new order to. Anyone can type another's phone, so it is from an import, a paid order or one that staff made */
            provenAddress?: components["schemas"]["Address"];
            /** @description The latest for each add-on */
            measurements: {
                name: string;
                values: {
                    [key: string]: string;
                };
                /** Format: date-time */
                at: string;
            }[];
            /** @description The latest 100, newest first */
            creditHistory: {
                _id: string;
                orderId: string | null;
                /** @description Below nought, it lowered her credit */
                amount: number;
                text: string;
                undoable: boolean;
                /** Format: date-time */
                createdAt: string;
            }[];
            /** @description To automatic WhatsApp messages */
            consent: {
                /** @enum {string} */
                orders: "granted" | "stopped" | "unasked";
                /** @enum {string} */
                marketing: "granted" | "stopped" | "unasked";
            };
            /** @description What a file of customers said */
            imported: components["schemas"]["PastProfile"] | null;
            /** @description Records that were merged into this one. Their phones lead here */
            merged: {
                _id: string;
                name: string;
                /** @description Ten digits in India, as an order's; empty if the email is the key */
                phone: string;
                email: string;
            }[];
        };
        Device: {
            _id: string;
            endpoint: string;
            alerts: ("orders" | "upi" | "returns" | "deliveries" | "messages" | "problems")[];
        };
        Earnings: {
            now: components["schemas"]["EarningsFigures"];
            before: components["schemas"]["EarningsFigures"];
            /** @description Rupees of store credit given for nothing, if any. It is off the whole's `left`, and no order's or group's */
            goodwill?: {
                now: number;
                before: number;
            };
            /** @description The period of `before`: the same days of the month before, or as many days */
            previous: {
                from: string;
                to: string;
            };
            /** @description Net sales */
            days: {
                day: string;
                now: number;
                before: number;
            }[];
            /** @description The 50 largest of each */
            by: {
                product: components["schemas"]["EarningsGroup"][];
                category: components["schemas"]["EarningsGroup"][];
                lot: components["schemas"]["EarningsGroup"][];
                channel: components["schemas"]["EarningsGroup"][];
                source: components["schemas"]["EarningsGroup"][];
                state: components["schemas"]["EarningsGroup"][];
                courier: components["schemas"]["EarningsGroup"][];
            };
        };
        EarningsFigures: {
            /** @description Rupees: what was invoiced, with shipping and tax */
            sales: number;
            /** @description Rupees: what was credited: returns, refusals, cancellations and refunds */
            returns: number;
            /** @description Rupees: within the sales, less that within the returns */
            tax: number;
            /** @description Rupees: of the goods whose cost is known, less what went back on the shelf */
            cost: number;
            /** @description Rupees: of the parcels and returns that were booked here, and what the seller typed for others */
            courier: number;
            /** @description Rupees: the fees that the gateway has told of */
            gateway: number;
            /** @description Sales and returns of goods with no cost */
            missingCosts: number;
            /** @description Parcels that left with no charge on record */
            missingCourier: number;
            /** @description Online payments with no fee on record */
            missingGateway: number;
            /** @description Orders that were confirmed, and not cancelled since */
            orders: number;
            /** @description Those of them that have no invoice yet, and so are not in `sales` */
            awaiting: number;
            /** @description The buyers of those orders */
            customers: number;
            /** @description Those of them who had ordered before */
            repeatCustomers: number;
            /** @description Parcels that were dispatched */
            parcels: number;
            /** @description Those of them that were refused */
            refused: number;
            /** @description Rupees: sales less returns */
            netSales: number;
            /** @description Rupees: net sales less tax, cost and charges. While costs are missing it is too high */
            left: number;
        };
        EarningsGroup: {
            now: components["schemas"]["EarningsFigures"];
            before: components["schemas"]["EarningsFigures"];
            key: string;
            name: string;
        };
        ErrorBody: {
            /** @description Fit to show to a person */
            message: string;
            code: components["schemas"]["RefusalCode"];
            /** @description A message for each wrong field */
            fields?: {
                [key: string]: string;
            };
        } & {
            [key: string]: unknown;
        };
        ExchangeRates: {
            /** @constant */
            base: "INR";
            /** @description What one rupee buys. A currency with no known rate is left out */
            rates: {
                USD?: number;
                EUR?: number;
                GBP?: number;
            };
        };
        Facets: {
            size: {
                value: string;
                count: number;
            }[];
            fabric: {
                value: string;
                count: number;
            }[];
            tag: {
                value: string;
                count: number;
            }[];
            colour: {
                value: string;
                count: number;
            }[];
            /** @description Whatever prices were asked for */
            highestPrice: number;
            /** @description Of a search: its budget, and its trade words */
            understood?: {
                /** @description The English for a trade word */
                word?: string;
                minPrice?: number;
                maxPrice?: number;
                /** @description The search without it */
                without: string;
            }[];
        };
        FailedMail: {
            _id: string;
            to: string;
            subject: string;
            error: string;
            attempts: number;
            /** @description False while it is still being retried */
            givenUp: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        /** @enum {string} */
        Feature: "codRules" | "zones" | "parcels" | "whatsApp" | "connections";
        FeedEvent: {
            /** @description Also the cursor for what follows it */
            id: string;
            /** @enum {string} */
            type: "order.created" | "order.confirmed" | "order.updated" | "order.cancelled" | "order.expired" | "payment.claimed" | "payment.received" | "payment.rejected" | "payment.removed" | "refund.pending" | "refund.processed" | "refund.failed" | "parcel.packed" | "parcel.dispatched" | "parcel.delivered" | "parcel.refused" | "parcel.removed" | "product.created" | "product.updated" | "product.deleted" | "stock.changed" | "customer.created" | "customer.updated" | "customer.deleted" | "shop.restored";
            /** Format: date-time */
            timestamp: string;
            data: {
                orderId?: string;
                number?: number;
                paymentId?: string;
                refundId?: string;
                shipmentId?: string;
                productId?: string;
                variantId?: string;
                sku?: string;
                customerId?: string;
                /** @description Of the event's own subject, just after it */
                status?: string;
                paymentStatus?: string;
                mergedInto?: string;
                /** @description What is left on sale; null if it is not counted */
                stock?: number | null;
            };
        };
        Finding: {
            name: string;
            /**
             * @description `off` is not configured
             * @enum {string}
             */
            state: "ok" | "warning" | "failed" | "off";
            detail: string;
            /** @description What to do about it, if anything */
            advice: string;
            /** @description The name of the connection that it is about */
            connection?: string;
        };
        Flood: {
            _id: string;
            /** Format: date-time */
            noticedAt: string;
            /** @description Those that are neither paid nor packed */
            orders: {
                _id: string;
                number: number;
                name: string;
                phone: string;
                pieces: number;
                total: number;
            }[];
        };
        Gstr3bRow: {
            table: string;
            about: string;
            taxable: number;
            igst: number;
            cgst: number;
            sgst: number;
        };
        HomeSection: {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "banners";
        } | {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "categories";
            title: string;
        } | {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "lot";
        } | {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "video";
        } | {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "featured";
            title: string;
        } | {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "benefits";
        } | {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "collection";
            collectionId: string;
        } | {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "colours";
            title: string;
        } | {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "prices";
            title: string;
            /** @description Each is a link to the pieces at up to so many rupees */
            limits: number[];
        } | {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "story";
            title: string;
            text: string;
            image: string;
            link: string;
            linkLabel: string;
        } | {
            id: string;
            hidden: boolean;
            /** @constant */
            type: "reviews";
            title: string;
        };
        IdleProduct: {
            /** @description Rupees: at the selling price */
            value: number;
            /** @description Rupees: of the goods whose cost is known */
            cost: number;
            /** @description Variants with no cost */
            missingCosts: number;
            _id: string;
            name: string;
            image: string;
            days: number;
        };
        ImportReport: {
            created: number;
            updated: number;
            failed: {
                row: number;
                message: string;
            }[];
            warnings: {
                message: string;
                /** @description Empty if it concerns the whole file */
                rows: number[];
            }[];
            /** @description The refused rows as a file to mend and send again; empty if there are none */
            refusedCsv: string;
            /** @enum {string} */
            kind: "categories" | "products" | "inventory" | "customers" | "orders" | "redirects";
            /** @enum {string} */
            format: "shopify" | "woocommerce" | "sheet" | "wix" | "vyapar" | "tally" | "meta" | "inventory";
            /** @description Those of `updated` that the file says nothing new about */
            unchanged: number;
            columns: string[];
            /** @description With a `mapping`: a cell of each column */
            examples: string[];
            priceColumn: string | null;
            stockColumn: string | null;
            /** @description Columns that were not understood. New products are drafts until a mapping is given */
            doubts: string[];
            /** @description Those of the warnings that could cost money */
            guesses: {
                message: string;
                /** @description Empty if it concerns the whole file */
                rows: number[];
            }[];
            /** @description All those of an inventory file */
            locations: string[];
            /** @description Refused for being hidden in the workbook */
            hiddenRows: number;
            /** @description Of past orders */
            totals: {
                currency: string;
                amount: number;
            }[];
            /** @description How a plain sheet was read */
            mapping: components["schemas"]["ColumnMapping"] | null;
            products: {
                row: number;
                /** @description The same for one product in every file of a source */
                sourceKey?: string;
                /** @enum {string} */
                action: "create" | "update";
                name: string;
                category: string;
                /** @description Of its cheapest variant */
                price: number;
                listPrice: number | null;
                /** @description Of all its variants; null if one is not counted */
                stock: number | null;
                /** @enum {string} */
                unit: "piece" | "metre";
                image: string;
                variants: number;
                draft: boolean;
            }[];
            newCategories: string[];
            /** @description The limit that would keep every picture, if above the shop's */
            extraImagesNeeded: number | null;
            /** @description To undo it by */
            moveId: string | null;
            /** @description If there are several; the rest then adds them up */
            files: {
                /** @description What it would do, and once the import job is done, what it did */
                report: components["schemas"]["ProductImport"] | null;
                /** @description Why the file cannot be used */
                problem: string | null;
                /** @description If a mapping would mend the problem */
                unmatched: {
                    columns: string[];
                    examples: string[];
                    mapping: components["schemas"]["ColumnMapping"];
                } | null;
                _id: string;
                name: string;
                choices: {
                    /** @description Remembered, once the import job runs, for files with these headings */
                    mapping?: components["schemas"]["ColumnMapping"];
                    /** @description Those whose stock is added up; all if absent */
                    locations?: string[];
                    includeHiddenRows?: boolean;
                    /**
                     * @description What it holds, whatever its headings say
                     * @enum {string}
                     */
                    kind?: "products" | "categories";
                };
            }[];
        };
        Invitation: {
            _id: string;
            name: string;
            /** @enum {string} */
            role: "packer" | "admin";
            /** Format: date-time */
            expiresAt: string;
        };
        Live: {
            _id: string;
            slug: string;
            title: string;
            /** @description The shoppers' page */
            url: string;
            image: string;
            ended: boolean;
            /** @description What its standing bookings come to, with their shipping */
            booked: number;
            paid: number;
            /** Format: date-time */
            createdAt: string;
            showing: number;
            holdHours: number;
            pieces: components["schemas"]["LivePiece"][];
            /** @description Those that stand, oldest first */
            claims: components["schemas"]["LiveClaim"][];
            bills: components["schemas"]["LiveBill"][];
        };
        LiveBill: {
            orderId: string;
            number: number;
            name: string;
            phone: string;
            pieces: number[];
            /** @description For this live's pieces */
            amount: number;
            /** @description On the whole order */
            due: number;
            /** @enum {string} */
            state: "unpaid" | "claimed" | "cod" | "paid";
            /** @description The last chat message that told her of it */
            message: components["schemas"]["ShopperMessage"] | null;
        };
        LiveClaim: {
            _id: string;
            number: number;
            variantId: string;
            quantity: number;
            /** @enum {string} */
            status: "queued" | "booked" | "cancelled" | "expired";
            /** @description In the queue, from 1 */
            place: number | null;
            orderId: string | null;
            buyerId: string;
            buyer: {
                name: string;
                phone: string;
            };
            /** @description She came by the shoppers' page, so nobody has checked her phone */
            byPage: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        LivePage: {
            slug: string;
            title: string;
            showing: number;
            ended: boolean;
            holdHours: number;
            pieces: components["schemas"]["LivePiece"][];
        };
        LivePiece: {
            number: number;
            price: number;
            /** @description None once the piece is withdrawn */
            variants: {
                _id: string;
                title: string;
                price: number;
                stock: number;
                /**
                 * @description `booked` may still come free
                 * @enum {string}
                 */
                state: "free" | "booked" | "sold";
                /** @description How many wait for it */
                queue: number;
            }[];
            productId: string;
            slug: string;
            name: string;
            image: string;
            /** @enum {string} */
            unit: "piece" | "metre";
            minLength?: number;
            lengthStep?: number;
            optionName: string;
        };
        LiveSummary: {
            _id: string;
            slug: string;
            title: string;
            /** @description The shoppers' page */
            url: string;
            image: string;
            ended: boolean;
            /** @description What its standing bookings come to, with their shipping */
            booked: number;
            paid: number;
            /** Format: date-time */
            createdAt: string;
        };
        LiveVisit: {
            claims: {
                _id: string;
                number: number;
                variantId: string;
                quantity: number;
                /** @enum {string} */
                status: "queued" | "booked" | "cancelled" | "expired";
                /** @description In the queue, from 1 */
                place: number | null;
                mayCancel: boolean;
            }[];
            bills: {
                /** @description Opens the order's page */
                token: string;
                number: number;
                total: number;
                payNow: number;
                holdUntil: string | null;
            }[];
        };
        Look: {
            /** @enum {string} */
            theme: "madder" | "khadi" | "gulal" | "midnight";
            /** @description Empty for the theme's. It is darkened or lightened until it can be read */
            accent: string;
            /** @description Publishing puts it in the settings; null leaves theirs */
            logo: string | null;
            /** @description Whether a dark theme sets the logo on a light patch */
            logoPatch: boolean;
            /** @description Whether a price with no paise is shown without .00 */
            wholeRupees: boolean;
            sections: components["schemas"]["HomeSection"][];
            menu: components["schemas"]["MenuItem"][];
            benefits: components["schemas"]["Benefit"][];
            /** @description Whether the seller has said that they are true */
            benefitsConfirmed: boolean;
            sizeCharts: components["schemas"]["SizeChart"][];
            pages: components["schemas"]["OwnPage"][];
        };
        LookDraft: {
            version: number;
            /** @description The draft, or else what is published */
            look: components["schemas"]["Look"];
            unpublished: boolean;
        };
        Lot: {
            _id: string;
            title: string;
            /** @enum {string} */
            status: "draft" | "scheduled" | "open" | "withdrawn";
            image: string;
            pieceCount: number;
            /** @description Its page in the shop, once it is published */
            url: string | null;
            opensAt: string | null;
            /** Format: date-time */
            createdAt: string;
            sheet: components["schemas"]["LotSheet"];
            /** @description Those that have arrived */
            photos: components["schemas"]["LotPhoto"][];
            /** @description Empty until it is published */
            products: components["schemas"]["Product"][];
            /** @description Piece 1 first, with those that are deleted */
            productIds: string[];
        };
        LotCost: {
            cost: number | null;
        };
        LotPage: {
            slug: string;
            title: string;
            note: string;
            image: string;
            /** Format: date-time */
            opensAt: string;
            open: boolean;
            /** @description In the seller's order, sold ones last. Empty until it opens */
            products: components["schemas"]["Product"][];
        };
        LotPhoto: {
            key: string;
            image: string;
            colours: string[];
        };
        LotPiece: {
            /** @description The main one first. They may still be on their way */
            photos: {
                key: string;
                /** @description Epoch milliseconds */
                takenAt: number;
            }[];
            price: number | null;
            /** @description Made from its colours and the fabric if empty */
            name: string;
        };
        LotSheet: {
            title: string;
            /** @description Stands at the top of the lot's page */
            note: string;
            category: string;
            /** @description The last word of a suggested name, such as "Saree" */
            kind: string;
            description: string;
            details: {
                fabric: string;
                length: string;
                width: string;
                blousePiece: string;
                care: string;
                origin: string;
            };
            /** @enum {string} */
            taxClass: "fabric" | "garment" | "jewellery" | "other";
            hsn: string;
            pieces: components["schemas"]["LotPiece"][];
        };
        LotStock: {
            /**
             * Format: date-time
             * @description The shop's clock, since a phone's may be wrong
             */
            now: string;
            /** Format: date-time */
            opensAt: string;
            open: boolean;
            pieces: {
                _id: string;
                price: number;
                stock: number;
                held: number;
            }[];
        };
        LotSummary: {
            _id: string;
            title: string;
            /** @enum {string} */
            status: "draft" | "scheduled" | "open" | "withdrawn";
            image: string;
            pieceCount: number;
            /** @description Its page in the shop, once it is published */
            url: string | null;
            opensAt: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        MenuItem: {
            label: string;
            link: string;
            /** @description Also in a desktop's header */
            inHeader: boolean;
        };
        Message: {
            message: string;
        };
        MissedLink: {
            path: string;
            times: number;
            /** Format: date-time */
            lastAt: string;
        };
        MissedSearch: {
            words: string;
            times: number;
            /** Format: date-time */
            lastAt: string;
        };
        MissingHsn: {
            productId: string;
            addOnId: string | null;
            name: string;
        };
        Money: {
            /** @description Paid at the door, and not yet to the seller */
            withCouriers: components["schemas"]["MoneyTally"];
            /** @description Still to be paid on confirmed orders, at the door or before */
            withCustomers: components["schemas"]["MoneyTally"];
            /** @description Owed to shoppers now */
            toRefund: components["schemas"]["MoneyTally"];
            /** @description Owed to shoppers whose return has yet to arrive */
            afterReturn: components["schemas"]["MoneyTally"];
            /** @description Refunds that the gateway has yet to confirm */
            refunding: components["schemas"]["MoneyTally"];
            /** @description Parcels from an earlier release whose COD amount is not certain */
            toCheck: components["schemas"]["MoneyTally"];
            /** @description `withCouriers` by courier, the oldest first */
            couriers: components["schemas"]["CourierDebt"][];
            /** @description Each margin that is due. Below nought, she owes it back */
            resellers: {
                customerId: string;
                name: string;
                amount: number;
            }[];
            /** @description Store credit owed. `GET /api/customers?credit=true` lists it */
            credit: components["schemas"]["MoneyTally"];
            from: string;
            to: string;
            /** @description Of those days. The figures above are of this moment */
            total: components["schemas"]["MoneyFlow"];
            /** @description Those on which money moved, the latest first */
            days: components["schemas"]["MoneyDay"][];
        };
        MoneyDay: {
            /** @description Before the gateway's fees */
            online: number;
            upi: number;
            cash: number;
            /** @description What couriers paid over */
            courier: number;
            /** @description Those four together */
            received: number;
            /** @description Below nought when money went out */
            refunds: number;
            /** @description Paid to resellers, and so below nought */
            margins: number;
            /** @description `received`, `refunds` and `margins` together */
            net: number;
            day: string;
        };
        MoneyFlow: {
            /** @description Before the gateway's fees */
            online: number;
            upi: number;
            cash: number;
            /** @description What couriers paid over */
            courier: number;
            /** @description Those four together */
            received: number;
            /** @description Below nought when money went out */
            refunds: number;
            /** @description Paid to resellers, and so below nought */
            margins: number;
            /** @description `received`, `refunds` and `margins` together */
            net: number;
        };
        MoneyMovement: {
            _id: string;
            /** @description Null where store credit was paid out */
            orderId: string | null;
            number: number | null;
            /** @description To whom that was */
            customerId: string | null;
            name: string;
            /** @enum {string} */
            way: "online" | "upi" | "cash" | "courier" | "refunds" | "margins";
            /** @description Below nought when it leaves the seller */
            amount: number;
            /**
             * @description A payment that was `removed` stays on its day. An `undoing` takes it off on the day of its removal, or brings back a refund that failed
             * @enum {string}
             */
            state: "made" | "removed" | "undoing";
            courier: string;
            reference: string;
            createdAt: string;
        };
        MoneyTally: {
            amount: number;
            /** @description Rows in the list behind it */
            count: number;
        };
        MonthProblem: {
            /**
             * @description Where it is mended
             * @enum {string}
             */
            kind: "month-open" | "business-settings" | "export-settings" | "hsn" | "order" | "accountant";
            problem: string;
            fix: string;
            orderId: string | null;
        };
        MonthReview: {
            problems: components["schemas"]["MonthProblem"][];
            gstr3b: components["schemas"]["Gstr3bRow"][];
            /** @description The files that have rows */
            filled: ("register" | "b2b" | "b2cs" | "b2cl" | "cdnr" | "cdnur" | "exp" | "hsn-b2b" | "hsn" | "documents" | "gstr3b")[];
        };
        Move: {
            _id: string;
            /** @enum {string} */
            state: "preview" | "running" | "done" | "undoing" | "undone";
            /** @description Of its files */
            names: string[];
            rows: number;
            rowsDone: number;
            /** @description Products, customers, orders and redirects that were taken back */
            undone: number;
            /** @description Those that were not, having sold or been edited since */
            kept: number;
            /** Format: date-time */
            createdAt: string;
            /** @description Goes up whenever its files or choices change */
            revision: number;
            choices: {
                keepAllPictures?: boolean;
                copyPictures?: boolean;
            };
            /** @description In the order that they come in. Empty while it runs or is being undone */
            files: {
                /** @description What it would do, and once the import job is done, what it did */
                report: components["schemas"]["ProductImport"] | null;
                /** @description Why the file cannot be used */
                problem: string | null;
                /** @description If a mapping would mend the problem */
                unmatched: {
                    columns: string[];
                    examples: string[];
                    mapping: components["schemas"]["ColumnMapping"];
                } | null;
                _id: string;
                name: string;
                choices: {
                    /** @description Remembered, once the import job runs, for files with these headings */
                    mapping?: components["schemas"]["ColumnMapping"];
                    /** @description Those whose stock is added up; all if absent */
                    locations?: string[];
                    includeHiddenRows?: boolean;
                    /**
                     * @description What it holds, whatever its headings say
                     * @enum {string}
                     */
                    kind?: "products" | "categories";
                };
            }[];
        };
        MoveSummary: {
            _id: string;
            /** @enum {string} */
            state: "preview" | "running" | "done" | "undoing" | "undone";
            /** @description Of its files */
            names: string[];
            rows: number;
            rowsDone: number;
            /** @description Products, customers, orders and redirects that were taken back */
            undone: number;
            /** @description Those that were not, having sold or been edited since */
            kept: number;
            /** Format: date-time */
            createdAt: string;
        };
        NewAddOn: {
            name: string;
            /** @default  */
            description?: string;
            /** @description For each piece, or for each cut of cloth */
            price: number;
            /**
             * @default fabric
             * @enum {string}
             */
            taxClass?: "fabric" | "garment" | "jewellery" | "other";
            /** @default  */
            hsn?: string;
            /** @default 0 */
            extraDays?: number;
            /**
             * @description The labels of the fields that the shopper fills in
             * @default []
             */
            measurements?: string[];
            /** @default [] */
            categoryIds?: string[];
            /** @default [] */
            productIds?: string[];
        };
        NewAddress: {
            line1: string;
            line2?: string;
            /** @default  */
            city?: string;
            /** @default  */
            state?: string;
            /**
             * @description Any postcode. Abroad, a country may need no city, state or postcode
             * @default
             */
            pincode?: string;
            /** @description An ISO code; `IN` if absent */
            country?: string;
            name: string;
            phone: string;
            isDefault?: boolean;
        };
        NewCollection: {
            title: string;
            description?: string;
            /** @description The cover. If empty, a product's picture stands in */
            image?: string;
            /** @description Gathers pieces besides those picked by hand */
            rule?: {
                /** @default [] */
                tags?: string[];
                /**
                 * @description A product's category, or its fabric as the facets name it
                 * @default []
                 */
                fabrics?: string[];
                /** @default [] */
                colours?: string[];
                /** @default null */
                minPrice?: number | null;
                /** @default null */
                maxPrice?: number | null;
                /**
                 * @description Listed within so many days, today included
                 * @default null
                 */
                newDays?: number | null;
            } | null;
            startsOn?: string | null;
            /** @description The last day on which shoppers see it */
            endsOn?: string | null;
            /** @description Products to pick */
            add?: string[];
        };
        NewCoupon: {
            code: string;
            /** @enum {string} */
            kind: "percent" | "amount";
            /** @description A percentage, or rupees */
            value: number;
            /**
             * @description The least that the goods must cost
             * @default 0
             */
            minimum?: number;
            /** @default false */
            freeShipping?: boolean;
            /** @default null */
            startsOn?: string | null;
            /**
             * @description Through the whole of this day in India
             * @default null
             */
            endsOn?: string | null;
            /** @default null */
            maxUses?: number | null;
            /**
             * @description A customer is known by email or phone number
             * @default null
             */
            maxUsesPerCustomer?: number | null;
            /** @default true */
            active?: boolean;
        };
        NewProduct: {
            /** @description The regular price. A running sale’s price, sent back, changes nothing */
            price?: number;
            /** @description The regular price, even if it equals an offer’s. If it is changed, `price` is passed over */
            regularPrice?: number;
            /** @description The struck-out price; shown only if above `price` */
            listPrice?: number | null;
            /** @description What the seller paid; null if unknown. On a product, it sets every variant’s */
            cost?: number | null;
            sku?: string;
            barcode?: string;
            /** @description Pieces or metres; null means not counted */
            stock?: number | null;
            stockCounted?: boolean;
            /** @description The stock that the editor saw. If it has changed since, the answer is 409 */
            expectedStock?: number | null;
            name: string;
            category: string;
            /** @description Made from the name if left out. Former slugs keep working */
            slug?: string;
            /** @description Other categories that also list it */
            collections?: string[];
            description?: string;
            image?: string;
            extraImages?: string[];
            featured?: boolean;
            /** @enum {string} */
            status?: "draft" | "live";
            /** @enum {string} */
            unit?: "piece" | "metre";
            minLength?: number;
            lengthStep?: number;
            /** @description What the shopper chooses, such as Size and Colour */
            optionNames?: string[];
            /** @description Those names as one text: "Size / Colour" */
            optionName?: string;
            /** @description Shown when a value, such as a colour, is chosen */
            optionPictures?: {
                value: string;
                image: string;
            }[];
            video?: string;
            /** @description Kept in lower case */
            tags?: string[];
            /** @description Matched by `_id` or else by title. In an edit, one that is left out stays as it is */
            variants?: components["schemas"]["VariantChanges"][];
            /** @description For search engines, in place of the name */
            seoTitle?: string;
            /** @description For search engines, in place of the description */
            seoDescription?: string;
            colours?: string[];
            details?: {
                fabric?: string;
                length?: string;
                width?: string;
                blousePiece?: string;
                care?: string;
                origin?: string;
            };
            /** @enum {string} */
            taxClass?: "fabric" | "garment" | "jewellery" | "other";
            hsn?: string;
            /** @description Grams, of a piece or a metre. Null leaves it to the category's */
            weight?: number | null;
            /** @description A product whose own add-ons it gets too */
            addOnsOf?: string;
        };
        NewSale: {
            name: string;
            /** @default 0 */
            percent?: number;
            /**
             * @description Above 1, it applies only to a cart with at least this many of its pieces
             * @default 1
             */
            quantity?: number;
            /**
             * @description In place of `percent`: what `quantity` pieces cost together
             * @default 0
             */
            price?: number;
            /**
             * Format: date
             * @description From midnight in India
             */
            startsOn: string;
            /**
             * Format: date
             * @description Through the whole of this day in India
             */
            endsOn: string;
            /** @default [] */
            categoryIds?: string[];
            /** @default [] */
            productIds?: string[];
        };
        Order: {
            subtotal: number;
            discount: number;
            shipping: number;
            codFee: number;
            tax: number;
            /** @description Whether `tax` is inside the prices, or added on top */
            taxIncluded: boolean;
            total: number;
            coupon: string | null;
            _id: string;
            number: number;
            /** @description Whoever has it can see the order, pay for it and cancel it */
            token: string;
            /** Format: date-time */
            createdAt: string;
            /** @enum {string} */
            channel: "web" | "chat" | "counter";
            name: string;
            email: string;
            phone: string;
            /** @description Null while it has neither a phone nor an email */
            customerId: string | null;
            address: components["schemas"]["Address"] | null;
            /** @description Only on a reseller's order. The order's own name, phone and email are hers */
            resale?: {
                /** @description The name that its labels give in place of the shop’s */
                sender: string;
                name: string;
                phone: string;
                /** @description What her buyer has yet to pay at the door */
                collectAmount: number;
                /** @description What she has asked above her price, on what is kept */
                margin: number;
                /** @description What of that no courier has collected */
                marginToCome: number;
            };
            /** @description The shopper fetches it, so it has no address */
            collect: boolean;
            /** @description Where to collect it, or who pays duty */
            deliveryNote: string;
            gstin: string;
            businessName: string;
            /** @description Empty if it is the delivery address */
            billingAddress: string;
            /** @description The language of its messages */
            locale: string;
            shopperNote: string;
            giftMessage: string;
            products: components["schemas"]["OrderLine"][];
            /** @enum {string} */
            status: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
            /** @enum {string} */
            paymentStatus: "pending" | "submitted" | "due" | "paid" | "partially-refunded" | "refunded" | "void";
            /** @description Null until a held piece’s customer chooses */
            paymentMethod: ("cod" | "upi" | "razorpay" | "cash" | "credit") | null;
            /** @description Of the latest claim, or else the latest UPI payment */
            upiReference: string | null;
            /** @description What a pending order waits for, besides its payment */
            awaits: ("confirmation" | "advance" | "quote") | null;
            /** @description By the shopper: to the seller, or at the door */
            paid: number;
            refunded: number;
            /** @description The part of the total that was cancelled, returned or given back */
            credited: number;
            /** @description Total, less credited, less paid, plus refunded. Above 0, the shopper owes */
            balance: number;
            /** @description What the shopper has yet to pay */
            amountDue: number;
            /** @description What the seller owes back */
            refundDue: number;
            /** @description When an unpaid order lapses */
            holdUntil: string | null;
            courier: string;
            trackingNumber: string;
            /** @description `status`, `courier` and `trackingNumber` follow from these */
            shipments: components["schemas"]["Shipment"][];
            /** @description Goes up with each change to the goods or the money */
            revision: number;
            /** @description The order that it became part of. It is then cancelled and empty */
            mergedInto?: string;
            /** @description Of orders that became part of it */
            mergedNumbers?: number[];
            /** @description Its parcel is kept for the shopper's next order */
            waits?: boolean;
            /** @description Why the seller should look at it */
            attention: ("address-missing" | "upi-to-confirm" | "upi-overdue" | "cod-to-confirm" | "shipping-to-quote" | "refund-due" | "cod-too-high" | "cod-to-check" | "problem" | "parcel-refused" | "return-requested")[];
            /** @description For staff: cash from the door that has yet to reach the seller */
            courierOwes?: number;
            /** @description For staff who may see customers: its place, such as "5th order", unless it is cancelled or expired; then any warnings, such as "refused before" */
            tags?: string[];
        };
        OrderBehindFigure: {
            _id: string;
            number: number;
            name: string;
            /** Format: date-time */
            createdAt: string;
            /** @description Its part of the figure */
            value: number;
        };
        OrderDetail: {
            subtotal: number;
            discount: number;
            shipping: number;
            codFee: number;
            tax: number;
            /** @description Whether `tax` is inside the prices, or added on top */
            taxIncluded: boolean;
            total: number;
            coupon: string | null;
            _id: string;
            number: number;
            /** @description Whoever has it can see the order, pay for it and cancel it */
            token: string;
            /** Format: date-time */
            createdAt: string;
            /** @enum {string} */
            channel: "web" | "chat" | "counter";
            name: string;
            email: string;
            phone: string;
            /** @description Null while it has neither a phone nor an email */
            customerId: string | null;
            address: components["schemas"]["Address"] | null;
            /** @description Only on a reseller's order. The order's own name, phone and email are hers */
            resale?: {
                /** @description The name that its labels give in place of the shop’s */
                sender: string;
                name: string;
                phone: string;
                /** @description What her buyer has yet to pay at the door */
                collectAmount: number;
                /** @description What she has asked above her price, on what is kept */
                margin: number;
                /** @description What of that no courier has collected */
                marginToCome: number;
            };
            /** @description The shopper fetches it, so it has no address */
            collect: boolean;
            /** @description Where to collect it, or who pays duty */
            deliveryNote: string;
            gstin: string;
            businessName: string;
            /** @description Empty if it is the delivery address */
            billingAddress: string;
            /** @description The language of its messages */
            locale: string;
            shopperNote: string;
            giftMessage: string;
            products: components["schemas"]["OrderLine"][];
            /** @enum {string} */
            status: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
            /** @enum {string} */
            paymentStatus: "pending" | "submitted" | "due" | "paid" | "partially-refunded" | "refunded" | "void";
            /** @description Null until a held piece’s customer chooses */
            paymentMethod: ("cod" | "upi" | "razorpay" | "cash" | "credit") | null;
            /** @description Of the latest claim, or else the latest UPI payment */
            upiReference: string | null;
            /** @description What a pending order waits for, besides its payment */
            awaits: ("confirmation" | "advance" | "quote") | null;
            /** @description By the shopper: to the seller, or at the door */
            paid: number;
            refunded: number;
            /** @description The part of the total that was cancelled, returned or given back */
            credited: number;
            /** @description Total, less credited, less paid, plus refunded. Above 0, the shopper owes */
            balance: number;
            /** @description What the shopper has yet to pay */
            amountDue: number;
            /** @description What the seller owes back */
            refundDue: number;
            /** @description When an unpaid order lapses */
            holdUntil: string | null;
            courier: string;
            trackingNumber: string;
            /** @description `status`, `courier` and `trackingNumber` follow from these */
            shipments: components["schemas"]["Shipment"][];
            /** @description Goes up with each change to the goods or the money */
            revision: number;
            /** @description The order that it became part of. It is then cancelled and empty */
            mergedInto?: string;
            /** @description Of orders that became part of it */
            mergedNumbers?: number[];
            /** @description Its parcel is kept for the shopper's next order */
            waits?: boolean;
            /** @description Why the seller should look at it */
            attention: ("address-missing" | "upi-to-confirm" | "upi-overdue" | "cod-to-confirm" | "shipping-to-quote" | "refund-due" | "cod-too-high" | "cod-to-check" | "problem" | "parcel-refused" | "return-requested")[];
            /** @description For staff: cash from the door that has yet to reach the seller */
            courierOwes?: number;
            /** @description For staff who may see customers: its place, such as "5th order", unless it is cancelled or expired; then any warnings, such as "refused before" */
            tags?: string[];
            can: {
                pay: boolean;
                /** @description It is confirmed or awaits an advance, and `payNow` can be paid */
                payBalance: boolean;
                giveUpiReference: boolean;
                confirm: boolean;
                setAddress: boolean;
                cancel: boolean;
            };
            /** @description Its parcel can be kept for her next order */
            mayWait?: boolean;
            /**
             * @description Its status, or something more exact
             * @enum {string}
             */
            situation: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned" | "confirmation" | "advance" | "quote" | "submitted" | "held" | "partly-sent" | "ready";
            /** @description UPI payments that the shopper says she has made, until the seller answers each */
            claims: {
                /** @description Empty if she gave only a screenshot */
                reference: string;
                screenshotId?: string;
                amount: number;
                /** Format: date-time */
                createdAt: string;
            }[];
            /** @description How it stands, in the words that its mail and messages use */
            standing: {
                heading: string;
                text: string;
                payment: string;
            };
            /** @description Store credit that went back when it expired. A late payment is for the rest */
            lapsedCredit?: number;
            /** @description The amount due, less what a courier is to collect */
            payable: number;
            /** @description What paying now asks for: an awaited advance, or `payable` less any discount and claims */
            payNow: number;
            returnWindow: {
                lastDay: string;
                /** @description What can be asked to be returned or exchanged */
                lines: {
                    lineId: string;
                    quantity: number;
                }[];
                /** @description Lines that the shop does not take back */
                excepted: string[];
            } | null;
            returnRequests: components["schemas"]["ReturnRequest"][];
            /** @description While it can be paid: the ways to do so */
            paymentMethods: ("cod" | "upi" | "razorpay")[];
            /** @description While it can be paid: what each way comes to */
            terms: {
                codTotal: number;
                prepaidTotal: number;
                /** @description What paying beforehand takes off */
                payNowSaving: number;
                /** @description What cash on delivery needs paid first */
                codAdvance: number;
                /** @description Why this total or PIN code has no cash on delivery */
                codRefusal: string | null;
            } | null;
            /** @description Where to send a direct UPI payment, while one is awaited */
            upi: {
                address: string;
                payee: string;
                link: string;
                /** @description An SVG, as a data address */
                qr: string;
            } | null;
            timeline: {
                /** @enum {string} */
                status: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
                /** Format: date-time */
                at: string;
            }[];
            documents: {
                _id: string;
                /** @enum {string} */
                kind: "invoice" | "receipt" | "credit-note";
                number: string;
                total: number;
                /** Format: date-time */
                issuedAt: string;
            }[];
            /** @description Ids of its products that can still be reviewed */
            reviewable: string[];
        };
        OrderLine: {
            lineId: string;
            name: string;
            price: number;
            quantity: number;
            /** @description Price times quantity */
            amount: number;
            returned: number;
            /** @description How much has yet to leave, and so can be edited */
            unsent: number;
            /** @description How much is with the shopper, or in a refused parcel */
            returnable: number;
            /** @description How much of that an exchange is waiting for */
            expected: number;
            productId: string;
            variantId: string;
            variantTitle: string;
            /** @description As it stood on the day, if the variant had one */
            sku?: string;
            slug: string;
            code: string;
            image: string;
            /** @enum {string} */
            unit: "piece" | "metre";
            addOns: {
                lineId: string;
                name: string;
                price: number;
                quantity: number;
                /** @description Price times quantity */
                amount: number;
                returned: number;
                /** @description How much has yet to leave, and so can be edited */
                unsent: number;
                /** @description How much is with the shopper, or in a refused parcel */
                returnable: number;
                /** @description How much of that an exchange is waiting for */
                expected: number;
                id: string;
                measurements: {
                    [key: string]: string;
                };
                extraDays: number;
            }[];
        };
        OrderProgress: {
            number: number;
            /** @enum {string} */
            status: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
            timeline: {
                /** @enum {string} */
                status: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
                /** Format: date-time */
                at: string;
            }[];
            heading: string;
            parcels: {
                /** @enum {string} */
                status: "packed" | "in-transit" | "delivered" | "refused";
                courier: string;
            }[];
        };
        OrderRequest: {
            cartItems: components["schemas"]["CartItem"][];
            /** @description Needed for `cod`; otherwise the order page asks for it */
            address?: components["schemas"]["AddressInput"];
            /** @description In place of an address: the shopper fetches it */
            collect?: boolean;
            /** @description The buyer's. Its state is then the place of supply */
            gstin?: string;
            coupon?: string;
            /** @description The token of an unpaid order of the caller: what it holds counts as free, and a new order replaces it */
            pendingOrder?: string;
            /** @enum {string} */
            paymentMethod: "cod" | "upi" | "razorpay";
            userName: string;
            /** @description Needed unless the shop has made it optional */
            userEmail?: string;
            /** @description Without a country code, it is read as a number of the address's country */
            userPhone: string;
            businessName?: string;
            /** @description The business's, if the parcel goes elsewhere */
            billingAddress?: string;
            /** @description The shopper agrees to messages about orders on WhatsApp */
            whatsappUpdates?: boolean;
            /** @description The language of her messages, if the shop offers it. At checkout it is `Accept-Language` by default, and in a chat sale the customer's */
            locale?: string;
            /** @description For the seller. It prints on the pick list */
            shopperNote?: string;
            /** @description For whoever opens the parcel */
            giftMessage?: string;
            credit?: components["schemas"]["CreditUse"];
            /** @description How the shopper reached the shop. Only the reports use it */
            cameFrom?: {
                /** @description The link's `utm_source`, or else the referrer's host */
                source: string;
                /** @description The link's `utm_campaign` */
                campaign?: string;
            };
            /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
            expectedTotal?: number;
        };
        OrderSummary: {
            /** @description Confirmed, and neither cancelled nor refused unpaid */
            orders: number;
            /** @description Price times quantity over those orders */
            revenue: number;
            discounts: number;
            /** @description Of cancelled orders too */
            refunds: number;
            /** @description What was charged for goods that came back */
            returns: number;
            tax: number;
            /** @description What shoppers and couriers have yet to pay */
            codOwed: number;
        };
        OwnPage: {
            /** @description Every shop has `_about`, `_shipping`, `_returns`, `_terms` and `_privacy` */
            slug: string;
            title: string;
            blocks: components["schemas"]["PageBlock"][];
        };
        PageBlock: {
            /** @enum {string} */
            type: "heading" | "text" | "list" | "picture" | "button";
            /** @description Plain text, but for links as `[words](url)`. A list has an item on each line; a picture's describes it */
            text: string;
            /** @description A picture's file, or where a button leads */
            url: string;
        };
        Passkey: {
            _id: string;
            name: string;
            /** @description It was made when the back office had another host name */
            isStranded: boolean;
            /** Format: date-time */
            createdAt: string;
            lastUsedAt: string | null;
        };
        PastLook: {
            /** @description Null for a new shop's */
            publishedAt: string | null;
            look: components["schemas"]["Look"];
        };
        PastOrder: {
            /** @description As the old shop gave it, such as "#1001" */
            number: string;
            buyer: string;
            currency: string;
            /** @description In its own currency, as every amount here */
            total: number;
            refunded: number;
            /** @description In the old shop's words, such as `paid` or `voided` */
            payment: string;
            fulfilment: string;
            cancelled: boolean;
            shippedTo: string;
            lines: {
                name: string;
                sku: string;
                quantity: number;
                price: number;
            }[];
            _id: string;
            customerId: string | null;
            /** Format: date-time */
            placedAt: string;
        };
        PastProfile: {
            address: {
                line1: string;
                line2: string;
                city: string;
                state: string;
                pincode: string;
                country: string;
            };
            company: string;
            tags: string[];
            note: string;
            /** @description Marketing, as the old shop recorded it */
            accepts: {
                email: boolean;
                sms: boolean;
                whatsApp: boolean;
            };
        };
        PastedAddress: {
            name: string;
            phone: string;
            line1: string;
            line2: string;
            city: string;
            state: string;
            pincode: string;
        };
        PaymentLink: {
            id: string;
            short_url: string;
        };
        PendingMoney: {
            /** @description The parcel's, the refund's or the order's */
            _id: string;
            orderId: string;
            number: number;
            name: string;
            amount: number;
            /** @description When it was delivered, refunded or ordered */
            since: string;
            /** @description In `withCouriers` */
            parcel?: {
                courier: string;
                trackingNumber: string;
                /** @description What has already come for it */
                remitted: number;
                overdue: boolean;
            };
        };
        PictureCopies: {
            waiting: number;
            copied: number;
            failed: number;
            /** @description The first hundred */
            failures: {
                productId: string;
                name: string;
                link: string;
                message: string;
            }[];
        };
        Place: {
            /** @description Its district, as a suggestion; empty if it is not known */
            city: string;
            /** @description Empty if no state has such PIN codes */
            state: string;
            /** @description Whether cash on delivery is offered there, within the shop's limit */
            cod: boolean;
            /** @description The day on which an order placed now should arrive */
            expectedOn: string | null;
        };
        Product: {
            /** @description What is paid now, in rupees, for a piece or a metre */
            price: number;
            /** @description The price when no sale is running */
            regularPrice: number;
            /** @description The higher price to strike out, if any */
            listPrice: number | null;
            /** @description Beside a `listPrice`: the lowest price of the 30 days before the cut */
            priorPrice: number | null;
            /** @description Only for staff who see reports, on a product that has one. Null if unknown, or if the variants’ differ */
            cost?: number | null;
            /** @description Of a product: its only variant’s */
            barcode: string;
            stock: number;
            /** @description Taken by orders that are not yet paid, so it may come back */
            held: number;
            /** @description When false, `stock` reads as the most that one order may take */
            stockCounted: boolean;
            _id: string;
            slug: string;
            /** @description A short code to quote in chat */
            code: string;
            name: string;
            category: string;
            collections: string[];
            description: string;
            image: string;
            extraImages: string[];
            featured: boolean;
            rating: number;
            reviews: number;
            /** @enum {string} */
            status: "draft" | "live" | "archived";
            /** @enum {string} */
            unit: "piece" | "metre";
            minLength?: number;
            lengthStep?: number;
            /** @description Of the variants in stock, as `price` is their lowest */
            highestPrice: number;
            /** @description The running offers by quantity that it counts for, if any */
            deals?: {
                quantity: number;
                percent: number;
                price: number;
            }[];
            optionName: string;
            options: {
                name: string;
                values: string[];
            }[];
            optionPictures: {
                value: string;
                image: string;
            }[];
            video: string;
            tags: string[];
            variants: components["schemas"]["Variant"][];
            colours: string[];
            details: {
                fabric: string;
                length: string;
                width: string;
                blousePiece: string;
                care: string;
                origin: string;
            };
            /** @enum {string} */
            taxClass: "fabric" | "garment" | "jewellery" | "other";
            hsn: string;
            /** @description Grams, of a piece or a metre */
            weight: number | null;
            seoTitle: string;
            seoDescription: string;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description Of its last edit, or the last change of its stock
             */
            updatedAt: string;
        };
        ProductChanges: {
            /** @description The regular price. A running sale’s price, sent back, changes nothing */
            price?: number;
            /** @description The regular price, even if it equals an offer’s. If it is changed, `price` is passed over */
            regularPrice?: number;
            /** @description The struck-out price; shown only if above `price` */
            listPrice?: number | null;
            /** @description What the seller paid; null if unknown. On a product, it sets every variant’s */
            cost?: number | null;
            sku?: string;
            barcode?: string;
            /** @description Pieces or metres; null means not counted */
            stock?: number | null;
            stockCounted?: boolean;
            /** @description The stock that the editor saw. If it has changed since, the answer is 409 */
            expectedStock?: number | null;
            name?: string;
            category?: string;
            /** @description Made from the name if left out. Former slugs keep working */
            slug?: string;
            /** @description Other categories that also list it */
            collections?: string[];
            description?: string;
            image?: string;
            extraImages?: string[];
            featured?: boolean;
            /** @enum {string} */
            status?: "draft" | "live";
            /** @enum {string} */
            unit?: "piece" | "metre";
            minLength?: number;
            lengthStep?: number;
            /** @description What the shopper chooses, such as Size and Colour */
            optionNames?: string[];
            /** @description Those names as one text: "Size / Colour" */
            optionName?: string;
            /** @description Shown when a value, such as a colour, is chosen */
            optionPictures?: {
                value: string;
                image: string;
            }[];
            video?: string;
            /** @description Kept in lower case */
            tags?: string[];
            /** @description Matched by `_id` or else by title. In an edit, one that is left out stays as it is */
            variants?: components["schemas"]["VariantChanges"][];
            /** @description For search engines, in place of the name */
            seoTitle?: string;
            /** @description For search engines, in place of the description */
            seoDescription?: string;
            colours?: string[];
            details?: {
                fabric?: string;
                length?: string;
                width?: string;
                blousePiece?: string;
                care?: string;
                origin?: string;
            };
            /** @enum {string} */
            taxClass?: "fabric" | "garment" | "jewellery" | "other";
            hsn?: string;
            /** @description Grams, of a piece or a metre. Null leaves it to the category's */
            weight?: number | null;
        };
        ProductImport: {
            created: number;
            updated: number;
            failed: {
                row: number;
                message: string;
            }[];
            warnings: {
                message: string;
                /** @description Empty if it concerns the whole file */
                rows: number[];
            }[];
            /** @description The refused rows as a file to mend and send again; empty if there are none */
            refusedCsv: string;
            /** @enum {string} */
            kind: "categories" | "products" | "inventory" | "customers" | "orders" | "redirects";
            /** @enum {string} */
            format: "shopify" | "woocommerce" | "sheet" | "wix" | "vyapar" | "tally" | "meta" | "inventory";
            /** @description Those of `updated` that the file says nothing new about */
            unchanged: number;
            columns: string[];
            /** @description With a `mapping`: a cell of each column */
            examples: string[];
            priceColumn: string | null;
            stockColumn: string | null;
            /** @description Columns that were not understood. New products are drafts until a mapping is given */
            doubts: string[];
            /** @description Those of the warnings that could cost money */
            guesses: {
                message: string;
                /** @description Empty if it concerns the whole file */
                rows: number[];
            }[];
            /** @description All those of an inventory file */
            locations: string[];
            /** @description Refused for being hidden in the workbook */
            hiddenRows: number;
            /** @description Of past orders */
            totals: {
                currency: string;
                amount: number;
            }[];
            /** @description How a plain sheet was read */
            mapping: components["schemas"]["ColumnMapping"] | null;
            products: {
                row: number;
                /** @description The same for one product in every file of a source */
                sourceKey?: string;
                /** @enum {string} */
                action: "create" | "update";
                name: string;
                category: string;
                /** @description Of its cheapest variant */
                price: number;
                listPrice: number | null;
                /** @description Of all its variants; null if one is not counted */
                stock: number | null;
                /** @enum {string} */
                unit: "piece" | "metre";
                image: string;
                variants: number;
                draft: boolean;
            }[];
            newCategories: string[];
            /** @description The limit that would keep every picture, if above the shop's */
            extraImagesNeeded: number | null;
        };
        QueueRow: {
            /** @description The order's */
            id: string;
            shipmentId?: string;
            /** @description The order's number, and after a dash that of a later parcel */
            labelCode: string;
            name: string;
            city: string;
            picture: string;
            contents: string;
            /** @description Of its products, as on their tags */
            codes: string[];
            /** @description What matters about it in this queue */
            note: string;
            /** @description The UPI payment or the cash that is awaited */
            amount?: number;
            reference?: string;
            screenshotId?: string;
            courier?: string;
            trackingNumber?: string;
            /**
             * @description What has changed since its label was printed
             * @enum {string}
             */
            labelOutdated?: "amount" | "address" | "contents";
            /** @description What an outdated label says to collect */
            labelCollect?: number;
            /** @description It is not on COD, and cannot leave until it is paid in full */
            unpaid?: boolean;
            /** @description Its parcel is kept for the shopper's next order */
            waits?: boolean;
            /**
             * @description Of a claim's order
             * @enum {string}
             */
            orderStatus?: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
            stitched?: boolean;
            overdue?: boolean;
            /** @description Why the seller should look at it */
            attention?: ("address-missing" | "upi-to-confirm" | "upi-overdue" | "cod-to-confirm" | "shipping-to-quote" | "refund-due" | "cod-too-high" | "cod-to-check" | "problem" | "parcel-refused" | "return-requested")[];
            booking?: components["schemas"]["Booking"];
        };
        Quote: {
            subtotal: number;
            discount: number;
            shipping: number;
            codFee: number;
            tax: number;
            /** @description Whether `tax` is inside the prices, or added on top */
            taxIncluded: boolean;
            total: number;
            coupon: string | null;
            /** @description In the order of `cartItems` */
            lines: {
                price: number;
                /** @description With its add-ons, before any discount */
                amount: number;
            }[];
            /** @description The offers by quantity that it has earned, and then the nearest that it has not */
            offers?: {
                name: string;
                /** @description Its part of `discount` */
                saving: number;
                /** @description Above 0, it takes this many more pieces to earn */
                more: number;
                text: string;
            }[];
            /** @description The ways in which this total can be paid */
            paymentMethods: ("cod" | "upi" | "razorpay")[];
            /** @description What paying beforehand takes off */
            payNowSaving: number;
            /** @description What cash on delivery needs paid first */
            codAdvance: number;
            /** @description Why this total or PIN code has no cash on delivery */
            codRefusal: string | null;
            /** @description The coupon is limited for each buyer, and no buyer was named */
            couponUnchecked?: boolean;
            delivery: {
                zone: string;
                /** @description Where to collect it, or who pays duty */
                note: string;
                expectedOn: string | null;
                freeAbove: number | null;
                /** @description `total` has no shipping yet: the order is held until the seller prices it */
                byQuote: boolean;
            };
        };
        QuoteRequest: {
            cartItems: components["schemas"]["CartItem"][];
            /** @description Only the country, the state and the PIN code matter here */
            address?: {
                line1?: string;
                line2?: string;
                city?: string;
                state?: string;
                pincode?: string;
                country?: string;
            };
            /** @description In place of an address: the shopper fetches it */
            collect?: boolean;
            /** @description The buyer's. Its state is then the place of supply */
            gstin?: string;
            coupon?: string;
            /** @description With `userPhone`, lets a coupon be checked against earlier orders */
            userEmail?: string;
            userPhone?: string;
            /** @description The token of an unpaid order of the caller: what it holds counts as free, and a new order replaces it */
            pendingOrder?: string;
            /**
             * @description `cod` may add a fee, and the others a discount
             * @enum {string}
             */
            paymentMethod?: "cod" | "upi" | "razorpay";
        };
        Redirect: {
            from: string;
            to: string;
        };
        /**
         * @description Later releases add to these
         * @enum {string}
         */
        RefusalCode: "abroad" | "address_missing" | "already_left" | "already_packed" | "already_paid" | "already_refunded" | "already_remitted" | "already_returned" | "already_reviewed" | "already_staff" | "bad_signature" | "bad_token" | "booked" | "booking_busy" | "bucket" | "busy" | "cannot_merge" | "category_in_use" | "claim_waiting" | "cod_declined" | "cod_to_check" | "codes_used_up" | "columns_needed" | "connection_changed" | "country_not_served" | "courier_amount" | "courier_fault" | "courier_pickup_address" | "courier_refused" | "courier_sign_in" | "courier_silent" | "courier_unserved" | "courier_wallet" | "credit_changed" | "credit_due" | "cursor_expired" | "cursor_reset" | "customer_erased" | "disk_full" | "edit_conflict" | "email_taken" | "forbidden" | "foreign_origin" | "gateway_failed" | "group_changed" | "has_account" | "has_email" | "held_back" | "in_stock" | "internal" | "invalid" | "invalid_coupon" | "invalid_token" | "invitation_used" | "key_reused" | "label_outdated" | "last_superadmin" | "live_ended" | "look_changed" | "lot_published" | "mail_not_configured" | "mail_refused" | "margin_changed" | "margin_due" | "move_changed" | "move_not_started" | "move_started" | "name_taken" | "no_courier" | "no_customer" | "no_email" | "no_gateway" | "no_pickup" | "nobody_to_tell" | "not_a_reseller" | "not_booked" | "not_connected" | "not_delivered" | "not_found" | "not_returnable" | "nothing_to_print" | "number_taken" | "offer_gone" | "order_changed" | "order_declined" | "order_merged" | "order_open" | "out_of_stock" | "passkey_needed" | "passkey_refused" | "password_needed" | "paused" | "phone_missing" | "picture_host" | "picture_link" | "rate_limited" | "reference_taken" | "refund_too_large" | "set_by_host" | "sign_in_again" | "starting" | "stock_changed" | "stock_conflict" | "too_large" | "too_many" | "too_many_holds" | "too_many_webhooks" | "total_changed" | "unauthenticated" | "unavailable" | "unit_conflict" | "unpaid" | "variant_removed" | "waits" | "whatsapp_failed" | "wrong_credentials" | "wrong_state";
        RemittanceReport: {
            /** @description The heading under which the amounts were read */
            amountColumn: string;
            /** @description What is recorded now, or would be */
            total: number;
            rows: {
                row: number;
                trackingNumber: string;
                amount: number;
                order: {
                    _id: string;
                    number: number;
                } | null;
                /**
                 * @description The first three are recorded
                 * @enum {string}
                 */
                outcome: "paid" | "short" | "over" | "recorded-before" | "pending" | "unknown" | "refused";
                recorded: number;
                message: string;
            }[];
        };
        ResellerAccount: {
            /** @description What her orders have earned, less what she has been paid */
            marginDue: number;
            /** @description The latest 100 */
            orders: {
                _id: string;
                number: number;
                token: string;
                /** @description Her buyer's */
                name: string;
                /** @description What of its margin has reached the seller */
                earned: number;
                /** @description How its margin stands */
                text: string;
                /** Format: date-time */
                createdAt: string;
            }[];
            /** @description The latest 100 */
            payouts: {
                _id: string;
                /** @description Below nought, she paid it back */
                amount: number;
                /** Format: date-time */
                createdAt: string;
            }[];
            /** @description Her private link, if she has one */
            url: string | null;
        };
        ResellerPiece: {
            _id: string;
            code: string;
            name: string;
            image: string;
            /** @description To download: a JPEG, if the shop hosts the picture */
            photos: string[];
            /** @enum {string} */
            unit: "piece" | "metre";
            minLength?: number;
            lengthStep?: number;
            /** @description Those in stock, at her price */
            variants: {
                _id: string;
                title: string;
                price: number;
                stock: number;
            }[];
        };
        ReturnRequest: {
            _id: string;
            /** @enum {string} */
            kind: "return" | "exchange";
            /** @enum {string} */
            status: "requested" | "accepted" | "declined" | "withdrawn" | "completed";
            lines: {
                lineId: string;
                quantity: number;
            }[];
            reason: string;
            photos: string[];
            reply: string;
            /** Format: date-time */
            createdAt: string;
        };
        Review: {
            _id: string;
            productId: string;
            productName: string;
            author: string;
            rating: number;
            comment: string;
            hidden: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        Sale: {
            name: string;
            /** @default 0 */
            percent: number;
            /**
             * @description Above 1, it applies only to a cart with at least this many of its pieces
             * @default 1
             */
            quantity: number;
            /**
             * @description In place of `percent`: what `quantity` pieces cost together
             * @default 0
             */
            price: number;
            /**
             * Format: date
             * @description From midnight in India
             */
            startsOn: string;
            /**
             * Format: date
             * @description Through the whole of this day in India
             */
            endsOn: string;
            /** @default [] */
            categoryIds: string[];
            /** @default [] */
            productIds: string[];
            _id: string;
            /** @enum {string} */
            state: "scheduled" | "running" | "ended";
        };
        SavedAddress: {
            line1: string;
            line2: string;
            city: string;
            state: string;
            pincode: string;
            /** @description An ISO code; absent in India */
            country?: string;
            _id: string;
            name: string;
            phone: string;
            isDefault: boolean;
        };
        Settings: {
            shop: {
                name: string;
                tagline: string;
                logo: string;
                promoVideo: string;
            };
            contact: {
                email: string;
                phone: string;
                whatsapp: string;
                address: string;
                hours: string;
            };
            legal: {
                name: string;
                address: string;
                state: string;
                gstin: string;
                iec: string;
                /** @description The letter of undertaking's reference. Without one, exports bear IGST */
                lut: string;
                /** @description Its last day; empty if it is not to be checked */
                lutUntil: string | "";
                grievanceOfficer: string;
                grievanceDesignation: string;
                grievanceEmail: string;
                grievancePhone: string;
                /** @description When the seller last checked the shop for dark patterns */
                auditedOn: string | "";
                /** @description Whether she has joined the National Consumer Helpline */
                joinedHelpline: boolean;
            };
            /** @description Those that shoppers are offered, such as `ta`. The first is the default */
            languages: string[];
            social: {
                instagram: string;
                facebook: string;
                youtube: string;
                pinterest: string;
            };
            shipping: {
                fee: number;
                /** @description Goods worth more than this, after discounts, ship free */
                freeAbove: number | null;
                /** @description Besides the first zone, which is the rest of India at `fee`. The narrowest that fits holds */
                zones: {
                    name: string;
                    /**
                     * @description ISO codes. `*` is every other country abroad
                     * @default []
                     */
                    countries: string[];
                    /** @default [] */
                    states: string[];
                    /**
                     * @description PIN codes, their first digits, or ranges of either
                     * @default []
                     */
                    pincodes: string[];
                    /**
                     * @description For a parcel or, with `byWeight`, for its first step
                     * @default 0
                     */
                    fee: number;
                    /**
                     * @description The size of a step, and what each further one adds
                     * @default null
                     */
                    byWeight: {
                        grams: number;
                        fee: number;
                    } | null;
                    /**
                     * @description An order is held until the seller prices its shipping
                     * @default false
                     */
                    byQuote: boolean;
                    /** @default null */
                    freeAbove: number | null;
                    /**
                     * @description From the order to the door
                     * @default null
                     */
                    days: number | null;
                    /**
                     * @description Shown at checkout and kept with the order. Abroad: who pays duty
                     * @default
                     */
                    note: string;
                }[];
                /** @description Where and when an order can be collected; empty if it cannot */
                collectAt: string;
                /** @description One line beside the buy button */
                deliveryNote: string;
                /** @description One line beside the buy button */
                returnsNote: string;
            };
            parcels: {
                /** @description Grams, for a product whose category has no weight either */
                weight: number;
                /** @description Grams added to each parcel */
                packaging: number;
                length: number;
                breadth: number;
                height: number;
                /** @enum {string} */
                courierRule: "recommended" | "cheapest" | "fastest";
                /** @description A pickup address's nickname in Shiprocket; empty for the primary one */
                pickupLocation: string;
                /** @description A booked parcel whose goods are worth more is insured. Null for never */
                insureAbove: number | null;
                /** @description A courier's cash is overdue this long after delivery */
                cashDays: number;
            };
            returns: {
                /** @description For how many days after delivery an order's page takes a request; 0 for never */
                windowDays: number;
                /** @description Whether cloth cut by the metre can be returned */
                cutCloth: boolean;
                /** @description Whether a piece stitched to measurements can be returned */
                stitched: boolean;
            };
            tax: {
                /**
                 * @description `gst` is included in prices; `flat` is added on top
                 * @enum {string}
                 */
                mode: "none" | "gst" | "flat";
                flatPercent: number;
                /** @description Whether the GSTR-1 files count IGST that the seller paid in an export's value */
                igstInExportValue: boolean;
            };
            payments: {
                cod: boolean;
                codFee: number;
                /** @description The largest total that may be paid on delivery */
                codLimit: number | null;
                upi: boolean;
                upiAddress: string;
                /** @description How long an unpaid UPI order keeps its pieces */
                upiHoldHours: number;
                /** @description Counts only when the server has Razorpay keys */
                razorpay: boolean;
            };
            checkout: {
                /** @description Whether an order on the site must give one */
                needsEmail: boolean;
                /** @description Only the storefront asks: the API takes any name */
                needsLastName: boolean;
            };
            cod: {
                /** @description Paid online or by UPI before the order is confirmed; 0 for none */
                advance: number;
                /** @description Off the goods, for paying beforehand */
                payNowPercent: number;
                /** @description PIN codes, or their first digits, without cash on delivery */
                excludedPincodes: string[];
                /** @description Whether a customer who refused a parcel must confirm */
                confirmAfterRefusal: boolean;
                /** @description A first order above this must be confirmed */
                confirmFirstAbove: number | null;
                /** @description How many one-off pieces one unproven buyer may hold unpaid */
                unpaidOneOffs: number;
                /** @description How many unpaid pieces unproven buyers on one network may hold */
                unpaidPieces: number;
            };
            /** @description From the order to the door. Without them, no date is shown */
            delivery: {
                daysInState: number | null;
                daysElsewhere: number | null;
            };
            /** @description Which kinds of WhatsApp message are sent, or queued for a tap */
            messages: {
                /** @description Automatic WhatsApp messages a day. As many sign-in codes may go besides */
                dailyCap: number;
                /** @description What WhatsApp charges for one offer. Only estimates use it */
                offerRate: number;
                /** @description The seller's own words for a message, by language and event, as `ta:order-confirmed` */
                wording: {
                    [key: string]: string;
                };
                confirmation: boolean;
                codCheck: boolean;
                hold: boolean;
                dispatch: boolean;
                delivery: boolean;
                refund: boolean;
                askedFor: boolean;
                broadcast: boolean;
            };
            catalog: {
                maxExtraImages: number;
            };
            search: {
                /** @description Groups of words that mean the same */
                synonyms: string[][];
            };
            storefronts: {
                /** @description Other websites whose pages may check out, such as `https://blog.example.com` */
                origins: string[];
            };
            /** @description Rupees to one unit of each currency, used until a rate has been fetched */
            fallbackRates: {
                USD: number | null;
                EUR: number | null;
                GBP: number | null;
            };
        };
        SettingsChanges: {
            shop?: {
                name?: string;
                tagline?: string;
                logo?: string;
                promoVideo?: string;
            };
            contact?: {
                email?: string;
                phone?: string;
                whatsapp?: string;
                address?: string;
                hours?: string;
            };
            legal?: {
                name?: string;
                address?: string;
                state?: string;
                gstin?: string;
                iec?: string;
                /** @description The letter of undertaking's reference. Without one, exports bear IGST */
                lut?: string;
                /** @description Its last day; empty if it is not to be checked */
                lutUntil?: string | "";
                grievanceOfficer?: string;
                grievanceDesignation?: string;
                grievanceEmail?: string;
                grievancePhone?: string;
                /** @description When the seller last checked the shop for dark patterns */
                auditedOn?: string | "";
                /** @description Whether she has joined the National Consumer Helpline */
                joinedHelpline?: boolean;
            };
            /** @description Those that shoppers are offered, such as `ta`. The first is the default */
            languages?: string[];
            social?: {
                instagram?: string;
                facebook?: string;
                youtube?: string;
                pinterest?: string;
            };
            shipping?: {
                fee?: number;
                /** @description Goods worth more than this, after discounts, ship free */
                freeAbove?: number | null;
                /** @description Besides the first zone, which is the rest of India at `fee`. The narrowest that fits holds */
                zones?: {
                    name: string;
                    /**
                     * @description ISO codes. `*` is every other country abroad
                     * @default []
                     */
                    countries?: string[];
                    /** @default [] */
                    states?: string[];
                    /**
                     * @description PIN codes, their first digits, or ranges of either
                     * @default []
                     */
                    pincodes?: string[];
                    /**
                     * @description For a parcel or, with `byWeight`, for its first step
                     * @default 0
                     */
                    fee?: number;
                    /**
                     * @description The size of a step, and what each further one adds
                     * @default null
                     */
                    byWeight?: {
                        grams: number;
                        fee: number;
                    } | null;
                    /**
                     * @description An order is held until the seller prices its shipping
                     * @default false
                     */
                    byQuote?: boolean;
                    /** @default null */
                    freeAbove?: number | null;
                    /**
                     * @description From the order to the door
                     * @default null
                     */
                    days?: number | null;
                    /**
                     * @description Shown at checkout and kept with the order. Abroad: who pays duty
                     * @default
                     */
                    note?: string;
                }[];
                /** @description Where and when an order can be collected; empty if it cannot */
                collectAt?: string;
                /** @description One line beside the buy button */
                deliveryNote?: string;
                /** @description One line beside the buy button */
                returnsNote?: string;
            };
            parcels?: {
                /** @description Grams, for a product whose category has no weight either */
                weight?: number;
                /** @description Grams added to each parcel */
                packaging?: number;
                length?: number;
                breadth?: number;
                height?: number;
                /** @enum {string} */
                courierRule?: "recommended" | "cheapest" | "fastest";
                /** @description A pickup address's nickname in Shiprocket; empty for the primary one */
                pickupLocation?: string;
                /** @description A booked parcel whose goods are worth more is insured. Null for never */
                insureAbove?: number | null;
                /** @description A courier's cash is overdue this long after delivery */
                cashDays?: number;
            };
            returns?: {
                /** @description For how many days after delivery an order's page takes a request; 0 for never */
                windowDays?: number;
                /** @description Whether cloth cut by the metre can be returned */
                cutCloth?: boolean;
                /** @description Whether a piece stitched to measurements can be returned */
                stitched?: boolean;
            };
            tax?: {
                /**
                 * @description `gst` is included in prices; `flat` is added on top
                 * @enum {string}
                 */
                mode?: "none" | "gst" | "flat";
                flatPercent?: number;
                /** @description Whether the GSTR-1 files count IGST that the seller paid in an export's value */
                igstInExportValue?: boolean;
            };
            payments?: {
                cod?: boolean;
                codFee?: number;
                /** @description The largest total that may be paid on delivery */
                codLimit?: number | null;
                upi?: boolean;
                upiAddress?: string;
                /** @description How long an unpaid UPI order keeps its pieces */
                upiHoldHours?: number;
                /** @description Counts only when the server has Razorpay keys */
                razorpay?: boolean;
            };
            checkout?: {
                /** @description Whether an order on the site must give one */
                needsEmail?: boolean;
                /** @description Only the storefront asks: the API takes any name */
                needsLastName?: boolean;
            };
            cod?: {
                /** @description Paid online or by UPI before the order is confirmed; 0 for none */
                advance?: number;
                /** @description Off the goods, for paying beforehand */
                payNowPercent?: number;
                /** @description PIN codes, or their first digits, without cash on delivery */
                excludedPincodes?: string[];
                /** @description Whether a customer who refused a parcel must confirm */
                confirmAfterRefusal?: boolean;
                /** @description A first order above this must be confirmed */
                confirmFirstAbove?: number | null;
                /** @description How many one-off pieces one unproven buyer may hold unpaid */
                unpaidOneOffs?: number;
                /** @description How many unpaid pieces unproven buyers on one network may hold */
                unpaidPieces?: number;
            };
            delivery?: {
                daysInState?: number | null;
                daysElsewhere?: number | null;
            };
            messages?: {
                /** @description Automatic WhatsApp messages a day. As many sign-in codes may go besides */
                dailyCap?: number;
                /** @description What WhatsApp charges for one offer. Only estimates use it */
                offerRate?: number;
                /** @description The seller's own words for a message, by language and event, as `ta:order-confirmed` */
                wording?: {
                    [key: string]: string;
                };
                confirmation?: boolean;
                codCheck?: boolean;
                hold?: boolean;
                dispatch?: boolean;
                delivery?: boolean;
                refund?: boolean;
                askedFor?: boolean;
                broadcast?: boolean;
            };
            catalog?: {
                maxExtraImages?: number;
            };
            search?: {
                /** @description Groups of words that mean the same */
                synonyms?: string[][];
            };
            storefronts?: {
                /** @description Other websites whose pages may check out, such as `https://blog.example.com` */
                origins?: string[];
            };
            fallbackRates?: {
                USD?: number | null;
                EUR?: number | null;
                GBP?: number | null;
            };
        };
        Shipment: {
            _id: string;
            /** @enum {string} */
            status: "packed" | "in-transit" | "delivered" | "refused";
            /** @description Add-ons travel with their piece */
            lines: {
                lineId: string;
                quantity: number;
            }[];
            courier: string;
            trackingNumber: string;
            /** @description The courier's page for it, or empty */
            trackingUrl: string;
            /** @description What it collects at the door. Once it has left, that no longer follows the order */
            collect: number;
            dispatchedAt: string | null;
            deliveredAt: string | null;
        };
        ShopProfile: {
            name: string;
            tagline: string;
            logo: string;
            promoVideo: string;
            contact: {
                email: string;
                phone: string;
                whatsapp: string;
                address: string;
                hours: string;
            };
            legal: {
                name: string;
                address: string;
                state: string;
                gstin: string;
                grievanceOfficer: string;
                grievanceDesignation: string;
                grievanceEmail: string;
                grievancePhone: string;
                /** @description When the seller last checked the shop for dark patterns */
                auditedOn: string | "";
                /** @description Whether she has joined the National Consumer Helpline */
                joinedHelpline: boolean;
            };
            /** @description Those that shoppers are offered, such as `ta`. The first is the default */
            languages: string[];
            social: {
                instagram: string;
                facebook: string;
                youtube: string;
                pinterest: string;
            };
            shipping: {
                fee: number;
                /** @description Goods worth more than this, after discounts, ship free */
                freeAbove: number | null;
                /** @description Where and when an order can be collected; empty if it cannot */
                collectAt: string;
                /** @description One line beside the buy button */
                deliveryNote: string;
                /** @description One line beside the buy button */
                returnsNote: string;
                /** @description Those abroad that checkout sends to; `*` for any */
                countries: string[];
                /** @description Whether `fee` holds for only a part of India */
                variesInIndia: boolean;
            };
            checkout: {
                /** @description Whether an order on the site must give one */
                needsEmail: boolean;
                /** @description Only the storefront asks: the API takes any name */
                needsLastName: boolean;
            };
            tax: {
                /**
                 * @description `gst` is included in prices; `flat` is added on top
                 * @enum {string}
                 */
                mode: "none" | "gst" | "flat";
                flatPercent: number;
            };
            /** @description What checkout offers now */
            paymentMethods: ("cod" | "upi" | "razorpay")[];
            /** @description Whether the server has Razorpay keys */
            hasGateway: boolean;
            codFee: number;
            codLimit: number | null;
            sendsMail: boolean;
            /** @description Whether messages go by themselves, to those who agree */
            sendsWhatsApp: boolean;
            /** @description Whether a shopper can sign in by a code on WhatsApp */
            sendsCodes: boolean;
            /** @description Such as "Google", when one is configured */
            signInProvider: string | null;
        };
        ShopText: {
            place: string;
            original: string;
            /** @description The seller's translation, or empty */
            text: string;
            /** @description What shoppers read */
            shown: string;
            /** @description Her translation of what stood here before it was changed */
            earlier: string;
        };
        ShopperMessage: {
            _id: string;
            /** @description What it tells of, such as `order-dispatched` */
            event: string;
            /**
             * @description `tap` is sent by hand, from `whatsappUrl`
             * @enum {string}
             */
            channel: "mail" | "whatsapp" | "push" | "tap";
            /**
             * @description `sending` has had no answer yet. `waiting` and `opened` are for `tap`
             * @enum {string}
             */
            status: "queued" | "sending" | "sent" | "delivered" | "read" | "failed" | "waiting" | "opened" | "dropped";
            /** @description Why it failed, was dropped, or was left for a tap */
            reason: string;
            to: string;
            name: string;
            orderId: string | null;
            subject: string;
            /** @description Empty except for `tap` */
            text: string;
            /** @description Opens the chat with the text typed, if she has a phone */
            whatsappUrl: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        ShopperReply: {
            _id: string;
            /** @description Empty if the shopper hides it behind a username */
            phone: string;
            name: string;
            orderId: string | null;
            text: string;
            done: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        ShownLook: {
            /** @description Whether a price with no paise is shown without .00 */
            wholeRupees: boolean;
            sections: components["schemas"]["HomeSection"][];
            menu: components["schemas"]["MenuItem"][];
            benefits: components["schemas"]["Benefit"][];
            /** @description Whether the seller has said that they are true */
            benefitsConfirmed: boolean;
            sizeCharts: components["schemas"]["SizeChart"][];
            /** @description The theme, as CSS properties for the page's root */
            styles: {
                [key: string]: string;
            };
            pages: {
                /** @description Every shop has `_about`, `_shipping`, `_returns`, `_terms` and `_privacy` */
                slug: string;
                title: string;
            }[];
        };
        SizeChart: {
            /** @description If empty, it serves the categories that have no chart */
            categoryIds: string[];
            note: string;
            /** @description Whether centimetres are shown below each figure */
            inInches: boolean;
            /** @description The headings first */
            rows: string[][];
        };
        SkuStock: {
            sku: string;
            productId: string;
            variantId: string;
            onHand: number;
            /** @description Ordered and not yet sent, or at a stall */
            committed: number;
            /** @description What is left on sale */
            stock: number;
        };
        StaffOrder: {
            subtotal: number;
            discount: number;
            shipping: number;
            codFee: number;
            tax: number;
            /** @description Whether `tax` is inside the prices, or added on top */
            taxIncluded: boolean;
            total: number;
            coupon: string | null;
            _id: string;
            number: number;
            /** @description Whoever has it can see the order, pay for it and cancel it */
            token: string;
            /** Format: date-time */
            createdAt: string;
            /** @enum {string} */
            channel: "web" | "chat" | "counter";
            name: string;
            email: string;
            phone: string;
            /** @description Null while it has neither a phone nor an email */
            customerId: string | null;
            address: components["schemas"]["Address"] | null;
            /** @description Only on a reseller's order. The order's own name, phone and email are hers */
            resale?: {
                /** @description The name that its labels give in place of the shop’s */
                sender: string;
                name: string;
                phone: string;
                /** @description What her buyer has yet to pay at the door */
                collectAmount: number;
                /** @description What she has asked above her price, on what is kept */
                margin: number;
                /** @description What of that no courier has collected */
                marginToCome: number;
            };
            /** @description The shopper fetches it, so it has no address */
            collect: boolean;
            /** @description Where to collect it, or who pays duty */
            deliveryNote: string;
            gstin: string;
            businessName: string;
            /** @description Empty if it is the delivery address */
            billingAddress: string;
            /** @description The language of its messages */
            locale: string;
            shopperNote: string;
            giftMessage: string;
            products: components["schemas"]["OrderLine"][];
            /** @enum {string} */
            status: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
            /** @enum {string} */
            paymentStatus: "pending" | "submitted" | "due" | "paid" | "partially-refunded" | "refunded" | "void";
            /** @description Null until a held piece’s customer chooses */
            paymentMethod: ("cod" | "upi" | "razorpay" | "cash" | "credit") | null;
            /** @description Of the latest claim, or else the latest UPI payment */
            upiReference: string | null;
            /** @description What a pending order waits for, besides its payment */
            awaits: ("confirmation" | "advance" | "quote") | null;
            /** @description By the shopper: to the seller, or at the door */
            paid: number;
            refunded: number;
            /** @description The part of the total that was cancelled, returned or given back */
            credited: number;
            /** @description Total, less credited, less paid, plus refunded. Above 0, the shopper owes */
            balance: number;
            /** @description What the shopper has yet to pay */
            amountDue: number;
            /** @description What the seller owes back */
            refundDue: number;
            /** @description When an unpaid order lapses */
            holdUntil: string | null;
            courier: string;
            trackingNumber: string;
            /** @description `status`, `courier` and `trackingNumber` follow from these */
            shipments: components["schemas"]["Shipment"][];
            /** @description Goes up with each change to the goods or the money */
            revision: number;
            /** @description The order that it became part of. It is then cancelled and empty */
            mergedInto?: string;
            /** @description Of orders that became part of it */
            mergedNumbers?: number[];
            /** @description Its parcel is kept for the shopper's next order */
            waits?: boolean;
            /** @description Why the seller should look at it */
            attention: ("address-missing" | "upi-to-confirm" | "upi-overdue" | "cod-to-confirm" | "shipping-to-quote" | "refund-due" | "cod-too-high" | "cod-to-check" | "problem" | "parcel-refused" | "return-requested")[];
            /** @description Cash from the door that has yet to reach the seller */
            courierOwes: number;
            /** @description For staff who may see customers: its place, such as "5th order", unless it is cancelled or expired; then any warnings, such as "refused before" */
            tags?: string[];
            can: {
                pay: boolean;
                /** @description It is confirmed or awaits an advance, and `payNow` can be paid */
                payBalance: boolean;
                giveUpiReference: boolean;
                confirm: boolean;
                setAddress: boolean;
                cancel: boolean;
                edit: boolean;
                exchange: boolean;
                extendHold: boolean;
                reissue: boolean;
            };
            /** @description Its parcel can be kept for her next order */
            mayWait?: boolean;
            /**
             * @description Its status, or something more exact
             * @enum {string}
             */
            situation: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned" | "confirmation" | "advance" | "quote" | "submitted" | "held" | "partly-sent" | "ready";
            /** @description UPI payments that the shopper says she has made, until the seller answers each */
            claims: {
                /** @description Empty if she gave only a screenshot */
                reference: string;
                screenshotId?: string;
                amount: number;
                /** Format: date-time */
                createdAt: string;
            }[];
            /** @description How it stands, in the words that its mail and messages use */
            standing: {
                heading: string;
                text: string;
                payment: string;
            };
            /** @description Store credit that went back when it expired. A late payment is for the rest */
            lapsedCredit?: number;
            /** @description The amount due, less what a courier is to collect */
            payable: number;
            /** @description What paying now asks for: an awaited advance, or `payable` less any discount and claims */
            payNow: number;
            returnWindow: {
                lastDay: string;
                /** @description What can be asked to be returned or exchanged */
                lines: {
                    lineId: string;
                    quantity: number;
                }[];
                /** @description Lines that the shop does not take back */
                excepted: string[];
            } | null;
            returnRequests: components["schemas"]["ReturnRequest"][];
            /** @description While it can be paid: the ways to do so */
            paymentMethods: ("cod" | "upi" | "razorpay")[];
            /** @description While it can be paid: what each way comes to */
            terms: {
                codTotal: number;
                prepaidTotal: number;
                /** @description What paying beforehand takes off */
                payNowSaving: number;
                /** @description What cash on delivery needs paid first */
                codAdvance: number;
                /** @description Why this total or PIN code has no cash on delivery */
                codRefusal: string | null;
            } | null;
            /** @description Where to send a direct UPI payment, while one is awaited */
            upi: {
                address: string;
                payee: string;
                link: string;
                /** @description An SVG, as a data address */
                qr: string;
            } | null;
            timeline: {
                /** @enum {string} */
                status: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
                /** Format: date-time */
                at: string;
            }[];
            documents: {
                _id: string;
                /** @enum {string} */
                kind: "invoice" | "receipt" | "credit-note";
                number: string;
                total: number;
                /** Format: date-time */
                issuedAt: string;
            }[];
            /** @description Ids of its products that can still be reviewed */
            reviewable: string[];
            /** @description What staff can do next */
            steps: ("confirm-cod" | "quote-shipping" | "record-payment" | "reject-payment" | "pack" | "dispatch" | "deliver" | "refuse" | "return" | "refund" | "change-address" | "cancel")[];
            /** @description Neither it nor another order of its customer has left, so they might be merged */
            hasOtherUnsent?: boolean;
            /** @description An export's, once it is known */
            shippingBill: {
                portCode: string;
                number: string;
                date: string;
            } | null;
            /** @description Whether its parcels collect what is owed. Otherwise they wait until it is paid */
            restOnDelivery: boolean;
            /** @description While something is owed: the shop's rule against cash on delivery for it, if any */
            codRefusal: string | null;
            /** @description The most that can be recorded as received */
            receivable: number;
            /** @description What the shopper claims or was asked to send */
            expected: number;
            /** @description Why its shopper was asked to confirm it */
            risk: ("refused-before" | "large-first-order") | null;
            /** @description The most that can be refunded */
            refundable: number;
            /** @description How much of that the gateway can send. The seller sends the rest */
            refundableOnline: number;
            readyToPack: {
                lineId: string;
                quantity: number;
            }[];
            /** @description Each shipment, and then the rest */
            parcels: {
                /** @description Null for whatever is not yet packed */
                shipmentId: string | null;
                lines: {
                    lineId: string;
                    quantity: number;
                }[];
                /** @description What its label says about money */
                slip: string;
                collect: number;
                /** @description The last that was printed or booked, and what has changed since */
                label: {
                    collect: number;
                    outdated: ("amount" | "address" | "contents") | null;
                } | null;
                /** @description What was paid at the door */
                collected: number;
                courierOwes: number;
                writtenOff: number;
                /** @description An earlier release lost sight of what it collects */
                unsure: boolean;
                steps: ("pack" | "dispatch" | "deliver" | "refuse" | "undo")[];
            }[];
            amendments: components["schemas"]["Amendment"][];
            payments: {
                _id: string;
                /** @enum {string} */
                method: "cod" | "upi" | "razorpay" | "cash" | "credit";
                reference: string | null;
                screenshotId?: string;
                amount: number;
                /** @description Differs after a gateway's offer or fee */
                charged: number;
                /** @description Whether it can be removed as recorded in error */
                removable: boolean;
                /** Format: date-time */
                createdAt: string;
            }[];
            /** @description Its customer's store credit, while something is due */
            credit?: number;
            /** @description The part of `refundable` that store credit paid */
            refundableToCredit?: number;
            /** @description The screenshots of claims that were rejected, and of payments that were removed */
            notReceived?: {
                screenshotId: string;
                amount: number;
            }[];
            /** @description Something to look into by hand, or empty */
            problem: string;
            shopperUrl: string;
            /** @description Opens a chat with a message that fits the order as it stands */
            whatsappUrl: string;
            history: {
                /** @description A delivery state, `payment-` and a payment state, or such as `note` */
                kind: string;
                note: string;
                by: string | null;
                /** Format: date-time */
                at: string;
            }[];
            refunds: {
                _id: string;
                amount: number;
                /** @enum {string} */
                status: "pending" | "processed" | "failed";
                purpose: ("lines" | "shipping" | "goodwill") | null;
                toCredit?: boolean;
                /** Format: date-time */
                createdAt: string;
            }[];
        };
        Stall: {
            _id: string;
            closed: boolean;
            /** Format: date-time */
            createdAt: string;
            pieces: {
                productId: string;
                variantId: string;
                name: string;
                image: string;
                /** @enum {string} */
                unit: "piece" | "metre";
                /** @description With any tax that is added on top */
                price: number;
                taken: number;
                /** @description What it still keeps off sale */
                held: number;
                /** @description The codes that name it, in capitals */
                scans: string[];
            }[];
        };
        StatementFinding: {
            /** @description The order's */
            id: string;
            reference: string;
            screenshotId?: string;
            /** @description As claimed */
            amount: number;
            /**
             * @description `found` needs a credit with the same reference and amount, a likely date and no other use
             * @enum {string}
             */
            outcome: "found" | "check" | "missing";
            message: string;
            /** @description For a claim with no reference: those of unused credits of its amount */
            suggestions: string[];
        };
        StatementReport: {
            /** @description The first day that the statement shows */
            from: string;
            to: string;
            /** @description Those of Today's queue */
            claims: components["schemas"]["StatementFinding"][];
            /** @description References that it shows as gone back or failed. Trust no other file for them */
            undone: string[];
            /** @description Why rows were left out; the first few */
            unread: string[];
        };
        StockAges: {
            bands: {
                /** @description Rupees: at the selling price */
                value: number;
                /** @description Rupees: of the goods whose cost is known */
                cost: number;
                /** @description Variants with no cost */
                missingCosts: number;
                fromDays: number;
                /** @description Not included */
                toDays: number | null;
                products: number;
            }[];
            /** @description The live products that are idle for 90 days or more: the 2,000 oldest */
            unsold: string[];
        };
        StockDifference: {
            productId: string;
            variantId: string;
            name: string;
            code: string;
            image: string;
            /** @enum {string} */
            unit: "piece" | "metre";
            counted: number;
            /** @description Below nought for what is missing */
            change: number;
        };
        StockMovement: {
            _id: string;
            /** @description The variant's title; empty for a product without options */
            variant: string;
            /** @description Pieces or metres */
            change: number;
            /** @description The variant's stock afterwards */
            balance: number;
            /** @enum {string} */
            reason: "edit" | "import" | "order" | "cancellation" | "expiry" | "return" | "stall";
            order: {
                _id: string;
                number: number;
            } | null;
            /** @description The name of whoever moved it */
            by: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        Subscriber: {
            email: string;
            /** Format: date-time */
            subscribedAt: string;
            unsubscribeUrl: string;
        };
        TaxRate: {
            /** @enum {string} */
            taxClass: "fabric" | "garment" | "jewellery" | "other";
            /** Format: date */
            validFrom: string;
            percent: number;
            /** @description The value of one piece, before tax, above which `percentAbove` applies */
            threshold: number | null;
            percentAbove: number | null;
        };
        Ticket: {
            _id: string;
            number: string;
            name: string;
            email: string;
            phone: string;
            message: string;
            answers: {
                text: string;
                /** Format: date-time */
                at: string;
            }[];
            /** @enum {string} */
            status: "open" | "resolved";
            /** Format: date-time */
            createdAt: string;
        };
        TicketPage: {
            number: string;
            message: string;
            answers: {
                text: string;
                /** Format: date-time */
                at: string;
            }[];
            /** @enum {string} */
            status: "open" | "resolved";
            /** Format: date-time */
            createdAt: string;
        };
        Today: {
            /** @description Those that the caller's role may not see are empty */
            queues: {
                payments: {
                    /** @description Oldest first */
                    rows: components["schemas"]["QueueRow"][];
                    /** @description Whether others wait behind these */
                    more: boolean;
                };
                toStitch: {
                    /** @description Oldest first */
                    rows: components["schemas"]["QueueRow"][];
                    /** @description Whether others wait behind these */
                    more: boolean;
                };
                toPack: {
                    /** @description Oldest first */
                    rows: components["schemas"]["QueueRow"][];
                    /** @description Whether others wait behind these */
                    more: boolean;
                };
                toHandOver: {
                    /** @description Oldest first */
                    rows: components["schemas"]["QueueRow"][];
                    /** @description Whether others wait behind these */
                    more: boolean;
                };
                toCollect: {
                    /** @description Oldest first */
                    rows: components["schemas"]["QueueRow"][];
                    /** @description Whether others wait behind these */
                    more: boolean;
                };
                onTheWay: {
                    /** @description Oldest first */
                    rows: components["schemas"]["QueueRow"][];
                    /** @description Whether others wait behind these */
                    more: boolean;
                };
                cash: {
                    /** @description Oldest first */
                    rows: components["schemas"]["QueueRow"][];
                    /** @description Whether others wait behind these */
                    more: boolean;
                };
                problems: {
                    /** @description Oldest first */
                    rows: components["schemas"]["QueueRow"][];
                    /** @description Whether others wait behind these */
                    more: boolean;
                };
                booked: {
                    /** @description Oldest first */
                    rows: components["schemas"]["QueueRow"][];
                    /** @description Whether others wait behind these */
                    more: boolean;
                };
            };
            /** @description For a role that may see money */
            money?: {
                /** @description Orders confirmed today, less what has come back of them */
                sold: number;
                /** @description What shoppers and couriers owe on confirmed orders */
                toReceive: number;
                /** @description What the `booked` queue has yet to pay */
                booked: number;
            };
            /** @description A packer's own steps of the last day, latest first. Empty for other roles */
            toUndo: {
                /** @description The order's */
                id: string;
                shipmentId?: string;
                /** @description The order's number, and after a dash that of a later parcel */
                labelCode: string;
                name: string;
                city: string;
                picture: string;
                contents: string;
                /** @description Of its products, as on their tags */
                codes: string[];
                /** @description What matters about it in this queue */
                note: string;
                /** @description The UPI payment or the cash that is awaited */
                amount?: number;
                reference?: string;
                screenshotId?: string;
                courier?: string;
                trackingNumber?: string;
                /**
                 * @description What has changed since its label was printed
                 * @enum {string}
                 */
                labelOutdated?: "amount" | "address" | "contents";
                /** @description What an outdated label says to collect */
                labelCollect?: number;
                /** @description It is not on COD, and cannot leave until it is paid in full */
                unpaid?: boolean;
                /** @description Its parcel is kept for the shopper's next order */
                waits?: boolean;
                /**
                 * @description Of a claim's order
                 * @enum {string}
                 */
                orderStatus?: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
                stitched?: boolean;
                overdue?: boolean;
                /** @description Why the seller should look at it */
                attention?: ("address-missing" | "upi-to-confirm" | "upi-overdue" | "cod-to-confirm" | "shipping-to-quote" | "refund-due" | "cod-too-high" | "cod-to-check" | "problem" | "parcel-refused" | "return-requested")[];
                booking?: components["schemas"]["Booking"];
                /** @description The order's */
                revision: number;
            }[];
            /** @description Of the latest parcel that was sent without a booking */
            lastCourier: string;
            /** @description What is wrong with the server, in words, while anything is */
            troubles?: string[];
            /** @description Paid online for orders that the shop does not have, as after a restore */
            strayPayments?: {
                id: string;
                amount: number;
            }[];
            /** @description For the owner */
            connections?: {
                /** @description The services whose keys cannot be decrypted */
                lost: string[];
                /** @description She has connected the gateway in its test mode */
                hasTestKeys: boolean;
                /** @description There is no bucket, and no download in the last week */
                needsBackup: boolean;
            };
            courierService: {
                name: string;
                signInRefused: boolean;
            } | null;
        };
        UnfinishedOrder: {
            order: components["schemas"]["Order"];
            /** @description Puts its pieces back in the cart of whoever opens it */
            restoreUrl: string;
            /** @description Opens a chat with a message that has that link. Null after a STOP */
            whatsappUrl: string | null;
            reminded: boolean;
        };
        Upload: {
            secure_url: string;
            /** @description Of a picture: the main colours of its cloth, the largest first */
            colours?: string[];
        };
        User: {
            _id: string;
            name: string;
            /** @description Empty for an account that was made by a code on WhatsApp, or by a helper with her phone */
            email: string;
            emailVerified: boolean;
            phone: string;
            phoneVerified: boolean;
            avatar: string;
            /** @enum {string} */
            role: "user" | "packer" | "admin" | "superadmin";
            /** @description The language of her back office, such as `hi` */
            locale: string;
            /**
             * @description From `login` and `getSession`: the role does not count for this sign-in until she uses her passkey, or adds one
             * @enum {string}
             */
            passkeyNeeded?: "use" | "add";
        };
        Variant: {
            /** @description What is paid now, in rupees, for a piece or a metre */
            price: number;
            /** @description The price when no sale is running */
            regularPrice: number;
            /** @description The higher price to strike out, if any */
            listPrice: number | null;
            /** @description Beside a `listPrice`: the lowest price of the 30 days before the cut */
            priorPrice: number | null;
            /** @description Only for staff who see reports, on a product that has one. Null if unknown, or if the variants’ differ */
            cost?: number | null;
            /** @description Of a product: its only variant’s */
            barcode: string;
            stock: number;
            /** @description Taken by orders that are not yet paid, so it may come back */
            held: number;
            /** @description When false, `stock` reads as the most that one order may take */
            stockCounted: boolean;
            _id: string;
            /** @description Made from its `options` */
            title: string;
            /** @description Its value of each of the product's options */
            options: string[];
            sku: string;
            /** @description Grams, of a piece or a metre. Null leaves it to the product's */
            weight: number | null;
        };
        VariantChanges: {
            /** @description The regular price. A running sale’s price, sent back, changes nothing */
            price?: number;
            /** @description The regular price, even if it equals an offer’s. If it is changed, `price` is passed over */
            regularPrice?: number;
            /** @description The struck-out price; shown only if above `price` */
            listPrice?: number | null;
            /** @description What the seller paid; null if unknown. On a product, it sets every variant’s */
            cost?: number | null;
            sku?: string;
            barcode?: string;
            /** @description Pieces or metres; null means not counted */
            stock?: number | null;
            stockCounted?: boolean;
            /** @description The stock that the editor saw. If it has changed since, the answer is 409 */
            expectedStock?: number | null;
            _id?: string;
            /** @description Its value of each of the product's options */
            options?: string[];
            /** @description Those values as one text: "M / Red" */
            title?: string;
            /** @description Grams, of a piece or a metre. Null leaves it to the product's */
            weight?: number | null;
        };
        WaitingList: {
            _id: string;
            name: string;
            /** @description On the storefront */
            path: string;
            productId: string | null;
            lotId: string | null;
            waiting: number;
            /** @description In the last 30 days */
            told: number;
            /** @description The first 50, those who still wait first */
            people: {
                _id: string;
                phone: string;
                email: string;
                /** Format: date-time */
                since: string;
                told: boolean;
            }[];
        };
        WebhookDelivery: {
            _id: string;
            event: components["schemas"]["FeedEvent"];
            /** @enum {string} */
            status: "pending" | "delivered" | "failed";
            attempts: number;
            triedAt: string | null;
            nextAt: string | null;
            /** @description The last attempt's HTTP status */
            answer: number | null;
            /** @description Why it got none */
            problem: ("timeout" | "unreachable" | "not-public") | null;
        };
        WebhookEndpoint: {
            _id: string;
            url: string;
            events: ("order.created" | "order.confirmed" | "order.updated" | "order.cancelled" | "order.expired" | "payment.claimed" | "payment.received" | "payment.rejected" | "payment.removed" | "refund.pending" | "refund.processed" | "refund.failed" | "parcel.packed" | "parcel.dispatched" | "parcel.delivered" | "parcel.refused" | "parcel.removed" | "product.created" | "product.updated" | "product.deleted" | "stock.changed" | "customer.created" | "customer.updated" | "customer.deleted" | "shop.restored")[];
            /** @description Why nothing is sent, until it is resumed */
            stopped: ("gone" | "failing" | "restored" | "secret-lost") | null;
            /** @description When it last took an event */
            deliveredAt: string | null;
        };
        WhatsAppState: {
            /** @description Whether the server has the WHATSAPP_ variables */
            configured: boolean;
            webhookUrl: string;
            verifyToken: string;
            trouble: string | null;
            /** @description Sign-in codes are counted apart */
            sentToday: number;
            codesToday: number;
            templates: {
                name: string;
                language: string;
                /** @description Null for the sign-in code */
                topic: ("confirmation" | "codCheck" | "hold" | "dispatch" | "delivery" | "refund" | "askedFor" | "broadcast") | null;
                /** @description WhatsApp's word, such as `APPROVED`; or `MISSING` */
                status: string;
                reason: string;
            }[];
        };
        WishlistReply: {
            /** @constant */
            success: true;
            /** @description Product ids */
            wishlist: string[];
        };
        Wordings: {
            /** @description A value for each placeholder, for a preview */
            examples: {
                [key: string]: string;
            };
            messages: {
                key: string;
                start: string;
            }[];
        };
    };
    responses: {
        /** @description The request is wrong. `fields` names each wrong or unknown field */
        Invalid: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description It needs a sign-in or a key that works */
        Unauthenticated: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description The role, the key or the website may not do this */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description There is no such record */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description The record as it is now does not allow it, and nothing was changed */
        Conflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description Too many calls. Try again after `Retry-After` seconds */
        TooMany: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description Any other refusal, or a failure */
        Failure: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        status: "ok" | "trouble";
                        /** @description As found within the last minute */
                        troubles?: ("sales" | "jobs" | "disk" | "backups")[];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    getEdition: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        edition: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    listConnections: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Connection"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    connectService: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: "razorpay" | "mail" | "whatsapp" | "shiprocket" | "backups";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The caller's own */
                    password: string;
                    version: string;
                    values: {
                        [key: string]: string;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    disconnectService: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: "razorpay" | "mail" | "whatsapp" | "shiprocket" | "backups";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The caller's own */
                    password: string;
                    version: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    askForBackup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The caller's own */
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        ticket: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    downloadBackup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ticket: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-tar": string;
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    checkConnections: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Finding"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    sendTestMail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getShop: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShopProfile"];
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    getSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    updateSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    shop?: {
                        name?: string;
                        tagline?: string;
                        logo?: string;
                        promoVideo?: string;
                    };
                    contact?: {
                        email?: string;
                        phone?: string;
                        whatsapp?: string;
                        address?: string;
                        hours?: string;
                    };
                    legal?: {
                        name?: string;
                        address?: string;
                        state?: string;
                        gstin?: string;
                        iec?: string;
                        /** @description The letter of undertaking's reference. Without one, exports bear IGST */
                        lut?: string;
                        /** @description Its last day; empty if it is not to be checked */
                        lutUntil?: string | "";
                        grievanceOfficer?: string;
                        grievanceDesignation?: string;
                        grievanceEmail?: string;
                        grievancePhone?: string;
                        /** @description When the seller last checked the shop for dark patterns */
                        auditedOn?: string | "";
                        /** @description Whether she has joined the National Consumer Helpline */
                        joinedHelpline?: boolean;
                    };
                    /** @description Those that shoppers are offered, such as `ta`. The first is the default */
                    languages?: string[];
                    social?: {
                        instagram?: string;
                        facebook?: string;
                        youtube?: string;
                        pinterest?: string;
                    };
                    shipping?: {
                        fee?: number;
                        /** @description Goods worth more than this, after discounts, ship free */
                        freeAbove?: number | null;
                        /** @description Besides the first zone, which is the rest of India at `fee`. The narrowest that fits holds */
                        zones?: {
                            name: string;
                            /**
                             * @description ISO codes. `*` is every other country abroad
                             * @default []
                             */
                            countries?: string[];
                            /** @default [] */
                            states?: string[];
                            /**
                             * @description PIN codes, their first digits, or ranges of either
                             * @default []
                             */
                            pincodes?: string[];
                            /**
                             * @description For a parcel or, with `byWeight`, for its first step
                             * @default 0
                             */
                            fee?: number;
                            /**
                             * @description The size of a step, and what each further one adds
                             * @default null
                             */
                            byWeight?: {
                                grams: number;
                                fee: number;
                            } | null;
                            /**
                             * @description An order is held until the seller prices its shipping
                             * @default false
                             */
                            byQuote?: boolean;
                            /** @default null */
                            freeAbove?: number | null;
                            /**
                             * @description From the order to the door
                             * @default null
                             */
                            days?: number | null;
                            /**
                             * @description Shown at checkout and kept with the order. Abroad: who pays duty
                             * @default
                             */
                            note?: string;
                        }[];
                        /** @description Where and when an order can be collected; empty if it cannot */
                        collectAt?: string;
                        /** @description One line beside the buy button */
                        deliveryNote?: string;
                        /** @description One line beside the buy button */
                        returnsNote?: string;
                    };
                    parcels?: {
                        /** @description Grams, for a product whose category has no weight either */
                        weight?: number;
                        /** @description Grams added to each parcel */
                        packaging?: number;
                        length?: number;
                        breadth?: number;
                        height?: number;
                        /** @enum {string} */
                        courierRule?: "recommended" | "cheapest" | "fastest";
                        /** @description A pickup address's nickname in Shiprocket; empty for the primary one */
                        pickupLocation?: string;
                        /** @description A booked parcel whose goods are worth more is insured. Null for never */
                        insureAbove?: number | null;
                        /** @description A courier's cash is overdue this long after delivery */
                        cashDays?: number;
                    };
                    returns?: {
                        /** @description For how many days after delivery an order's page takes a request; 0 for never */
                        windowDays?: number;
                        /** @description Whether cloth cut by the metre can be returned */
                        cutCloth?: boolean;
                        /** @description Whether a piece stitched to measurements can be returned */
                        stitched?: boolean;
                    };
                    tax?: {
                        /**
                         * @description `gst` is included in prices; `flat` is added on top
                         * @enum {string}
                         */
                        mode?: "none" | "gst" | "flat";
                        flatPercent?: number;
                        /** @description Whether the GSTR-1 files count IGST that the seller paid in an export's value */
                        igstInExportValue?: boolean;
                    };
                    payments?: {
                        cod?: boolean;
                        codFee?: number;
                        /** @description The largest total that may be paid on delivery */
                        codLimit?: number | null;
                        upi?: boolean;
                        upiAddress?: string;
                        /** @description How long an unpaid UPI order keeps its pieces */
                        upiHoldHours?: number;
                        /** @description Counts only when the server has Razorpay keys */
                        razorpay?: boolean;
                    };
                    checkout?: {
                        /** @description Whether an order on the site must give one */
                        needsEmail?: boolean;
                        /** @description Only the storefront asks: the API takes any name */
                        needsLastName?: boolean;
                    };
                    cod?: {
                        /** @description Paid online or by UPI before the order is confirmed; 0 for none */
                        advance?: number;
                        /** @description Off the goods, for paying beforehand */
                        payNowPercent?: number;
                        /** @description PIN codes, or their first digits, without cash on delivery */
                        excludedPincodes?: string[];
                        /** @description Whether a customer who refused a parcel must confirm */
                        confirmAfterRefusal?: boolean;
                        /** @description A first order above this must be confirmed */
                        confirmFirstAbove?: number | null;
                        /** @description How many one-off pieces one unproven buyer may hold unpaid */
                        unpaidOneOffs?: number;
                        /** @description How many unpaid pieces unproven buyers on one network may hold */
                        unpaidPieces?: number;
                    };
                    delivery?: {
                        daysInState?: number | null;
                        daysElsewhere?: number | null;
                    };
                    messages?: {
                        /** @description Automatic WhatsApp messages a day. As many sign-in codes may go besides */
                        dailyCap?: number;
                        /** @description What WhatsApp charges for one offer. Only estimates use it */
                        offerRate?: number;
                        /** @description The seller's own words for a message, by language and event, as `ta:order-confirmed` */
                        wording?: {
                            [key: string]: string;
                        };
                        confirmation?: boolean;
                        codCheck?: boolean;
                        hold?: boolean;
                        dispatch?: boolean;
                        delivery?: boolean;
                        refund?: boolean;
                        askedFor?: boolean;
                        broadcast?: boolean;
                    };
                    catalog?: {
                        maxExtraImages?: number;
                    };
                    search?: {
                        /** @description Groups of words that mean the same */
                        synonyms?: string[][];
                    };
                    storefronts?: {
                        /** @description Other websites whose pages may check out, such as `https://blog.example.com` */
                        origins?: string[];
                    };
                    fallbackRates?: {
                        USD?: number | null;
                        EUR?: number | null;
                        GBP?: number | null;
                    };
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: components["schemas"]["SettingsChanges"] | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listFeaturesInUse: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Feature"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getAnnouncement: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Announcement"];
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    saveAnnouncement: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    messages: string[];
                    isActive: boolean;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: components["schemas"]["Announcement"] | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Announcement"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listBanners: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Banner"][];
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    saveBanner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** @enum {string} */
                    carouselId: "carousel1" | "carousel2" | "carousel3";
                    heading?: string;
                    subtext?: string;
                    link?: string;
                    /**
                     * @description Phones then show the wide picture
                     * @constant
                     */
                    remove?: "mobileImage";
                    /** @description As JSON: the banner as the editor saw it */
                    seen?: string;
                    /** @description As JSON: whose value stands, by the `id` of each conflict */
                    keep?: string;
                    /** Format: binary */
                    image?: string;
                    /** Format: binary */
                    mobileImage?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteBanner: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                carouselId: "carousel1" | "carousel2" | "carousel3";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    refreshStorefronts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getLook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShownLook"];
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    getOwnPage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnPage"];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getLookDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LookDraft"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    saveLookDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    look: components["schemas"]["Look"];
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: {
                        look: components["schemas"]["Look"];
                    } | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LookDraft"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    publishLook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The version that the editor saw. If it has changed since, the answer is 409 */
                    version: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LookDraft"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    discardLookDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The version that the editor saw. If it has changed since, the answer is 409 */
                    version: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LookDraft"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listPastLooks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PastLook"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getLatestLot: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        lot: components["schemas"]["LotPage"] | null;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    listLatestReviews: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"][];
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    followOldLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description With its query */
                    path: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description A path, or a URL on another site */
                        to: string | null;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listRedirects: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Redirect"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    saveRedirect: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: string;
                    to: string;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: {
                        from: string;
                        to: string;
                    } | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Redirect"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteRedirect: {
        parameters: {
            query: {
                from: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listMissedLinks: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MissedLink"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    forgetMissedLink: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listShopTexts: {
        parameters: {
            query: {
                page?: number;
                limit?: number;
                language: string;
                kind: "products" | "categories" | "pages" | "banners" | "shop";
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShopText"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    saveTranslation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    language: string;
                    original: string;
                    /**
                     * @description As the list gives it
                     * @default
                     */
                    place?: string;
                    /** @description Empty to take the translation away */
                    text: string;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: {
                        language: string;
                        original: string;
                        /**
                         * @description As the list gives it
                         * @default
                         */
                        place?: string;
                        /** @description Empty to take the translation away */
                        text: string;
                    } | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        language: string;
                        original: string;
                        /**
                         * @description As the list gives it
                         * @default
                         */
                        place: string;
                        /** @description Empty to take the translation away */
                        text: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listWordings: {
        parameters: {
            query: {
                language: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Wordings"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                        message: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    login: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description An email address, or the phone saved on the account */
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    logout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"] | null;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    setUpOwner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    email: string;
                    password: string;
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    requestOtp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    verifyOtp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    /** @description The code, or the token of the mail's link */
                    otp: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    sendVerification: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    verifyEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                    /** @description The account's password from now on. Without it, the answer is 409 `password_needed` unless the caller registered the account or is signed in to it */
                    password?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    beginSso: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A redirect */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    finishSso: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A redirect */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    requestCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    phone: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Goes back with the code */
                        challenge: string;
                        /** @description If not, `message` says how to ask for it from the phone */
                        sent: boolean;
                        message: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    signInWithCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    challenge: string;
                    code: string;
                    /** @description Without it, the answer is 409 `has_account` where an account has this phone but has not proven it. The code then stays good, for this or for `provePhone` */
                    newAccount?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    provePhone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    challenge: string;
                    code: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getPasskeyUse: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        inUse: boolean;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    signInWithPasskey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The browser's credential, as JSON */
                    answer: {
                        id: string;
                    } & {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    beginPasskeySignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    useRecoveryCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listPasskeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        passkeys: components["schemas"]["Passkey"][];
                        codesLeft: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    addPasskey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @description The browser's credential, as JSON */
                    answer: {
                        id: string;
                    } & {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description They are given only now */
                        recoveryCodes: string[];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    beginPasskey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    removePasskey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    renewRecoveryCodes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description They are given only now */
                        recoveryCodes: string[];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getTeamPasskeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        required: boolean;
                        userIds: string[];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    requirePasskeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    required: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    clearPasskeys: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    phone?: string;
                    locale?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    currentPassword: string;
                    newPassword: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    addEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateRole: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email?: string;
                    /** @description In place of `email` */
                    userId?: string;
                    /** @enum {string} */
                    role: "user" | "packer" | "admin";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listAdmins: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listInvitations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    inviteStaff: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @enum {string} */
                    role: "packer" | "admin";
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        _id: string;
                        name: string;
                        /** @enum {string} */
                        role: "packer" | "admin";
                        /** Format: date-time */
                        expiresAt: string;
                        /** @description It is given only now */
                        url: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    checkInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    acceptInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    joinByPhone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                    name: string;
                    phone: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["User"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listActivity: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
                kind?: "price" | "setting" | "refund" | "role" | "customer";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Activity"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKey"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @description `money` brings `orders` with it, and `orders` brings `pack` */
                    permissions: ("pack" | "orders" | "money" | "catalogue" | "offers" | "customers" | "reports" | "site")[];
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        _id: string;
                        name: string;
                        permissions: ("pack" | "orders" | "money" | "catalogue" | "offers" | "customers" | "reports" | "site")[];
                        /** Format: date-time */
                        createdAt: string;
                        /** @description To the minute */
                        lastUsedAt: string | null;
                        /** @description It is given only now */
                        key: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    revokeKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listAddresses: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedAddress"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    addAddress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAddress"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedAddress"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateAddress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAddress"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedAddress"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteAddress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedAddress"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getMyCredit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Of her private link. Without it, she must be signed in with a proven phone or email */
                    token?: string;
                    /** @description The token of an unpaid order of the caller: what it holds counts as free, and a new order replaces it */
                    pendingOrder?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        credit: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    payByCredit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreditUse"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    adjustCredit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description `cash-out` records that the seller has paid it
                     * @enum {string}
                     */
                    kind: "goodwill" | "cash-out";
                    amount: number;
                    /**
                     * @description How a `cash-out` was paid
                     * @default upi
                     * @enum {string}
                     */
                    method?: "upi" | "cash";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CustomerDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    undoCredit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                entryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CustomerDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    makeCreditLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        url: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    revokeCreditLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listCustomers: {
        parameters: {
            query?: {
                /** @description A phone in any spelling, or part of a phone, name or email */
                q?: string;
                /** @description A word in a kept piece's name, category or details */
                bought?: string;
                /** @description Has ordered, but not in this many days */
                quietDays?: number;
                /** @description Has store credit */
                credit?: boolean;
                /** @description Has refused a parcel */
                refused?: boolean;
                /** @description Is prepaid-only or blocked */
                restricted?: boolean;
                /** @description Is a reseller */
                resellers?: boolean;
                sort?: "recent" | "spent" | "orders";
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Customer"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    exportCustomers: {
        parameters: {
            query?: {
                /** @description A phone in any spelling, or part of a phone, name or email */
                q?: string;
                /** @description A word in a kept piece's name, category or details */
                bought?: string;
                /** @description Has ordered, but not in this many days */
                quietDays?: number;
                /** @description Has store credit */
                credit?: boolean;
                /** @description Has refused a parcel */
                refused?: boolean;
                /** @description Is prepaid-only or blocked */
                restricted?: boolean;
                /** @description Is a reseller */
                resellers?: boolean;
                sort?: "recent" | "spent" | "orders";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getCustomer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CustomerDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    eraseCustomer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateCustomer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    email?: string;
                    note?: string;
                    gstin?: string;
                    businessName?: string;
                    billingAddress?: string;
                    /** @description Checkout refuses cash on delivery to this phone */
                    prepaidOnly?: boolean;
                    /** @description Checkout refuses this phone */
                    blocked?: boolean;
                    /** @description Null ends it, and her link. Her orders stay */
                    reseller?: {
                        /** @description The sender on her labels */
                        name: string;
                        percentOff: number;
                    } | null;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: {
                        name?: string;
                        email?: string;
                        note?: string;
                        gstin?: string;
                        businessName?: string;
                        billingAddress?: string;
                        /** @description Checkout refuses cash on delivery to this phone */
                        prepaidOnly?: boolean;
                        /** @description Checkout refuses this phone */
                        blocked?: boolean;
                        /** @description Null ends it, and her link. Her orders stay */
                        reseller?: {
                            /** @description The sender on her labels */
                            name: string;
                            percentOff: number;
                        } | null;
                    } | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CustomerDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    mergeCustomers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    customerId: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CustomerDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    separateCustomers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                mergedId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CustomerDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getCustomerData: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getResellerAccount: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResellerAccount"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    makeResellerLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResellerAccount"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    revokeResellerLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResellerAccount"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    payMargin: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description At most what is due. Below nought, she has paid back what she owed */
                    amount: number;
                    /**
                     * @default upi
                     * @enum {string}
                     */
                    method?: "upi" | "cash";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResellerAccount"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    removePayout: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                payoutId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResellerAccount"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getResellerPage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description What her orders have earned, less what she has been paid */
                        marginDue: number;
                        /** @description The latest 100 */
                        orders: {
                            _id: string;
                            number: number;
                            token: string;
                            /** @description Her buyer's */
                            name: string;
                            /** @description What of its margin has reached the seller */
                            earned: number;
                            /** @description How its margin stands */
                            text: string;
                            /** Format: date-time */
                            createdAt: string;
                        }[];
                        /** @description The latest 100 */
                        payouts: {
                            _id: string;
                            /** @description Below nought, she paid it back */
                            amount: number;
                            /** Format: date-time */
                            createdAt: string;
                        }[];
                        name: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listResellerPieces: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
                q?: string;
            };
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResellerPiece"][];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    quoteResale: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    cartItems: components["schemas"]["CartItem"][];
                    /** @description Only the country, the state and the PIN code matter here */
                    address?: {
                        line1?: string;
                        line2?: string;
                        city?: string;
                        state?: string;
                        pincode?: string;
                        country?: string;
                    };
                    /** @description What a reseller's buyer pays at the door. What is above the reseller's price is her margin */
                    collectAmount?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Quote"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    placeResale: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    cartItems: components["schemas"]["CartItem"][];
                    address: components["schemas"]["AddressInput"];
                    /** @description What a reseller's buyer pays at the door. What is above the reseller's price is her margin */
                    collectAmount?: number;
                    userName: string;
                    userPhone: string;
                    /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
                    expectedTotal?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listProductReviews: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"][];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    writeReview: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    productId: string;
                    rating: number;
                    /** @default  */
                    comment?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listReviews: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    updateReview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    hidden: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    subscribe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    unsubscribe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    exportSubscribers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listSubscribers: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscriber"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    contactSeller: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    email: string;
                    phone?: string;
                    message: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        ticketNumber: string;
                        /** @description Of her private page */
                        token: string;
                        message: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getTicketPage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TicketPage"];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    answerTicket: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listTickets: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
                status?: "open" | "resolved";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    updateTicket: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    status: "open" | "resolved";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listFailedMail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FailedMail"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    retryMail: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    dropMail: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listWaitingMessages: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShopperMessage"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    markMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    outcome: "opened" | "skipped" | "waiting";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShopperMessage"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    skipMessages: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    upTo: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        skipped: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listReplies: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShopperReply"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    markReply: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    done: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShopperReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listOrderMessages: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        messages: components["schemas"]["ShopperMessage"][];
                        replies: components["schemas"]["ShopperReply"][];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getWhatsApp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WhatsAppState"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    checkWhatsApp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WhatsAppState"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    verifyWhatsAppWebhook: {
        parameters: {
            query: {
                "hub.verify_token": string;
                "hub.challenge": string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    receiveWhatsAppEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listBroadcasts: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Broadcast"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createBroadcast: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    subject: {
                        /** @enum {string} */
                        kind: "live" | "lot" | "collection" | "offer";
                        id: string;
                    };
                    /**
                     * @description `list` sends nothing: the seller gets the people and the message
                     * @enum {string}
                     */
                    channel: "whatsapp" | "mail" | "list";
                    /** @description Without one, every customer, and whoever has agreed without buying */
                    group?: {
                        /** @description As in the list of customers */
                        q?: string;
                        bought?: string;
                        quietDays?: number;
                        /** @description Those who have spent most */
                        top?: number;
                    };
                    /** @description The seller's own line, by language. The shop's first stands in for the others */
                    notes?: {
                        [key: string]: string;
                    };
                    /**
                     * Format: date-time
                     * @description Now, unless given. A `list` ignores it
                     */
                    sendAt?: string;
                    /** @description It is refused if it would reach more */
                    atMost?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Broadcast"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getBroadcastChoices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BroadcastChoices"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    previewBroadcast: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    subject: {
                        /** @enum {string} */
                        kind: "live" | "lot" | "collection" | "offer";
                        id: string;
                    };
                    /**
                     * @description `list` sends nothing: the seller gets the people and the message
                     * @enum {string}
                     */
                    channel: "whatsapp" | "mail" | "list";
                    /** @description Without one, every customer, and whoever has agreed without buying */
                    group?: {
                        /** @description As in the list of customers */
                        q?: string;
                        bought?: string;
                        quietDays?: number;
                        /** @description Those who have spent most */
                        top?: number;
                    };
                    /** @description The seller's own line, by language. The shop's first stands in for the others */
                    notes?: {
                        [key: string]: string;
                    };
                    /**
                     * Format: date-time
                     * @description Now, unless given. A `list` ignores it
                     */
                    sendAt?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BroadcastPreview"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    cancelBroadcast: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Broadcast"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getBroadcastList: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BroadcastList"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    exportBroadcastList: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    setCustomerOffers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    agreed: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listDevices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        publicKey: string;
                        devices: components["schemas"]["Device"][];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    saveDevice: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    endpoint: string;
                    keys: {
                        p256dh: string;
                        auth: string;
                    };
                    alerts: ("orders" | "upi" | "returns" | "deliveries" | "messages" | "problems")[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Device"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteDevice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    testDevice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listEvents: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The id of the last event that you have dealt with */
                after?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeedEvent"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getEventCursor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        cursor: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listWebhookEndpoints: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookEndpoint"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    addWebhookEndpoint: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    url: string;
                    /** @description `shop.restored` is always added */
                    events: ("order.created" | "order.confirmed" | "order.updated" | "order.cancelled" | "order.expired" | "payment.claimed" | "payment.received" | "payment.rejected" | "payment.removed" | "refund.pending" | "refund.processed" | "refund.failed" | "parcel.packed" | "parcel.dispatched" | "parcel.delivered" | "parcel.refused" | "parcel.removed" | "product.created" | "product.updated" | "product.deleted" | "stock.changed" | "customer.created" | "customer.updated" | "customer.deleted" | "shop.restored")[];
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        _id: string;
                        url: string;
                        events: ("order.created" | "order.confirmed" | "order.updated" | "order.cancelled" | "order.expired" | "payment.claimed" | "payment.received" | "payment.rejected" | "payment.removed" | "refund.pending" | "refund.processed" | "refund.failed" | "parcel.packed" | "parcel.dispatched" | "parcel.delivered" | "parcel.refused" | "parcel.removed" | "product.created" | "product.updated" | "product.deleted" | "stock.changed" | "customer.created" | "customer.updated" | "customer.deleted" | "shop.restored")[];
                        /** @description Why nothing is sent, until it is resumed */
                        stopped: ("gone" | "failing" | "restored" | "secret-lost") | null;
                        /** @description When it last took an event */
                        deliveredAt: string | null;
                        /** @description It is given only now */
                        secret: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        _id: string;
                        url: string;
                        events: ("order.created" | "order.confirmed" | "order.updated" | "order.cancelled" | "order.expired" | "payment.claimed" | "payment.received" | "payment.rejected" | "payment.removed" | "refund.pending" | "refund.processed" | "refund.failed" | "parcel.packed" | "parcel.dispatched" | "parcel.delivered" | "parcel.refused" | "parcel.removed" | "product.created" | "product.updated" | "product.deleted" | "stock.changed" | "customer.created" | "customer.updated" | "customer.deleted" | "shop.restored")[];
                        /** @description Why nothing is sent, until it is resumed */
                        stopped: ("gone" | "failing" | "restored" | "secret-lost") | null;
                        /** @description When it last took an event */
                        deliveredAt: string | null;
                        /** @description It is given only now */
                        secret: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    removeWebhookEndpoint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    resumeWebhookEndpoint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookEndpoint"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listWebhookDeliveries: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
                status?: "pending" | "delivered" | "failed";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDelivery"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    replayWebhookDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDelivery"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listProducts: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
                /** @description A name, in any case, or a slug */
                category?: string;
                minPrice?: number;
                maxPrice?: number;
                sort?: "newest" | "price-asc" | "price-desc" | "featured";
                featured?: boolean;
                inStock?: boolean;
                /** @description Has a counted variant with at most this much left */
                maxStock?: number;
                /** @description For staff: whether it is a piece of which there has only ever been one */
                oneOff?: boolean;
                colour?: string;
                size?: string;
                /** @description As the facets name it */
                fabric?: string;
                tag?: string;
                /** @description Leaves out the variants of a product that has several, and shortens its description and pictures. Its prices are those of the variants that the filters leave */
                cards?: boolean;
                /** @description An exact name or slug */
                name?: string;
                /** @description Ids, separated by commas */
                ids?: string;
                /** @description Staff only. `all` is live products and drafts */
                status?: "live" | "all" | "draft" | "archived";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Product"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    createProduct: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewProduct"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Product"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    searchProducts: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
                /** @description A name, in any case, or a slug */
                category?: string;
                minPrice?: number;
                maxPrice?: number;
                sort?: "newest" | "price-asc" | "price-desc" | "featured";
                featured?: boolean;
                inStock?: boolean;
                /** @description Has a counted variant with at most this much left */
                maxStock?: number;
                /** @description For staff: whether it is a piece of which there has only ever been one */
                oneOff?: boolean;
                colour?: string;
                size?: string;
                /** @description As the facets name it */
                fabric?: string;
                tag?: string;
                /** @description Leaves out the variants of a product that has several, and shortens its description and pictures. Its prices are those of the variants that the filters leave */
                cards?: boolean;
                /** @description An exact name or slug */
                name?: string;
                /** @description Ids, separated by commas */
                ids?: string;
                /** @description Staff only. `all` is live products and drafts */
                status?: "live" | "all" | "draft" | "archived";
                q?: string;
                /** @description If no product matches every word, gives those that match the most */
                nearest?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Product"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            default: components["responses"]["Failure"];
        };
    };
    listFacets: {
        parameters: {
            query?: {
                q?: string;
                /** @description If no product matches every word, gives those that match the most */
                nearest?: boolean;
                /** @description A name, in any case, or a slug */
                category?: string;
                featured?: boolean;
                inStock?: boolean;
                minPrice?: number;
                maxPrice?: number;
                colour?: string;
                size?: string;
                /** @description As the facets name it */
                fabric?: string;
                tag?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Facets"];
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    getProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Product"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    updateProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The regular price. A running sale’s price, sent back, changes nothing */
                    price?: number;
                    /** @description The regular price, even if it equals an offer’s. If it is changed, `price` is passed over */
                    regularPrice?: number;
                    /** @description The struck-out price; shown only if above `price` */
                    listPrice?: number | null;
                    /** @description What the seller paid; null if unknown. On a product, it sets every variant’s */
                    cost?: number | null;
                    sku?: string;
                    barcode?: string;
                    /** @description Pieces or metres; null means not counted */
                    stock?: number | null;
                    stockCounted?: boolean;
                    /** @description The stock that the editor saw. If it has changed since, the answer is 409 */
                    expectedStock?: number | null;
                    name?: string;
                    category?: string;
                    /** @description Made from the name if left out. Former slugs keep working */
                    slug?: string;
                    /** @description Other categories that also list it */
                    collections?: string[];
                    description?: string;
                    image?: string;
                    extraImages?: string[];
                    featured?: boolean;
                    /** @enum {string} */
                    status?: "draft" | "live";
                    /** @enum {string} */
                    unit?: "piece" | "metre";
                    minLength?: number;
                    lengthStep?: number;
                    /** @description What the shopper chooses, such as Size and Colour */
                    optionNames?: string[];
                    /** @description Those names as one text: "Size / Colour" */
                    optionName?: string;
                    /** @description Shown when a value, such as a colour, is chosen */
                    optionPictures?: {
                        value: string;
                        image: string;
                    }[];
                    video?: string;
                    /** @description Kept in lower case */
                    tags?: string[];
                    /** @description Matched by `_id` or else by title. In an edit, one that is left out stays as it is */
                    variants?: components["schemas"]["VariantChanges"][];
                    /** @description For search engines, in place of the name */
                    seoTitle?: string;
                    /** @description For search engines, in place of the description */
                    seoDescription?: string;
                    colours?: string[];
                    details?: {
                        fabric?: string;
                        length?: string;
                        width?: string;
                        blousePiece?: string;
                        care?: string;
                        origin?: string;
                    };
                    /** @enum {string} */
                    taxClass?: "fabric" | "garment" | "jewellery" | "other";
                    hsn?: string;
                    /** @description Grams, of a piece or a metre. Null leaves it to the category's */
                    weight?: number | null;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: components["schemas"]["ProductChanges"] | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                    /** @description The `_id` of each variant to remove */
                    removeVariants?: string[];
                    /**
                     * Format: date-time
                     * @description As it was read. Without `seen`, any change since then gives 409
                     */
                    updatedAt?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Product"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    shareProduct: {
        parameters: {
            query?: {
                variant?: string;
            };
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    bulkEditProducts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: string[];
                    changes: components["schemas"]["BulkChanges"];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        updated: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listStockMovements: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StockMovement"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    matchProducts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Product"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getMatchProgress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        pictures: number;
                        waiting: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listCategories: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Category"][];
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    createCategory: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    image: string;
                    weight?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Category"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateCategory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    image?: string;
                    weight?: number | null;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: {
                        name?: string;
                        image?: string;
                        weight?: number | null;
                    } | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Category"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteCategory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listAisles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Aisle"][];
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    listCollections: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Collection"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createCollection: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCollection"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Collection"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateCollection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title?: string;
                    description?: string;
                    /** @description The cover. If empty, a product's picture stands in */
                    image?: string;
                    /** @description Gathers pieces besides those picked by hand */
                    rule?: {
                        /** @default [] */
                        tags?: string[];
                        /**
                         * @description A product's category, or its fabric as the facets name it
                         * @default []
                         */
                        fabrics?: string[];
                        /** @default [] */
                        colours?: string[];
                        /** @default null */
                        minPrice?: number | null;
                        /** @default null */
                        maxPrice?: number | null;
                        /**
                         * @description Listed within so many days, today included
                         * @default null
                         */
                        newDays?: number | null;
                    } | null;
                    startsOn?: string | null;
                    /** @description The last day on which shoppers see it */
                    endsOn?: string | null;
                    /** @description Products to pick */
                    add?: string[];
                    remove?: string[];
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: components["schemas"]["CollectionChanges"] | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Collection"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listMissedSearches: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MissedSearch"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    reportMissedSearch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    q: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    forgetMissedSearch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                words: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listProductAddOns: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddOn"][];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listAddOns: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddOn"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createAddOn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAddOn"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddOn"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateAddOn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @default  */
                    description?: string;
                    /** @description For each piece, or for each cut of cloth */
                    price: number;
                    /**
                     * @default fabric
                     * @enum {string}
                     */
                    taxClass?: "fabric" | "garment" | "jewellery" | "other";
                    /** @default  */
                    hsn?: string;
                    /** @default 0 */
                    extraDays?: number;
                    /**
                     * @description The labels of the fields that the shopper fills in
                     * @default []
                     */
                    measurements?: string[];
                    /** @default [] */
                    categoryIds?: string[];
                    /** @default [] */
                    productIds?: string[];
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: components["schemas"]["NewAddOn"] | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddOn"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteAddOn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    unsubscribeInOneClick: {
        parameters: {
            query: {
                token: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    uploadPicture: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Upload"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    uploadVideo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Upload"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getMedia: {
        parameters: {
            query?: {
                /** @description A browser then saves it */
                download?: boolean;
            };
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/webp": string;
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getLotPage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LotPage"];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getLotStock: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LotStock"];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    shareLot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listLots: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LotSummary"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createLot: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lot"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getLot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lot"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    saveLot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title: string;
                    /** @description Stands at the top of the lot's page */
                    note: string;
                    category: string;
                    /** @description The last word of a suggested name, such as "Saree" */
                    kind: string;
                    description: string;
                    details: {
                        fabric: string;
                        length: string;
                        width: string;
                        blousePiece: string;
                        care: string;
                        origin: string;
                    };
                    /** @enum {string} */
                    taxClass: "fabric" | "garment" | "jewellery" | "other";
                    hsn: string;
                    pieces: components["schemas"]["LotPiece"][];
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: components["schemas"]["LotSheet"] | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LotSheet"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteLot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    renameLot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title?: string;
                    /** @description Stands at the top of the lot's page */
                    note?: string;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: {
                        title?: string;
                        /** @description Stands at the top of the lot's page */
                        note?: string;
                    } | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lot"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawLot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lot"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    uploadLotPhoto: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LotPhoto"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    publishLot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    at?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lot"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    waitForProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    phone?: string;
                    /** @description This, the phone or both */
                    email?: string;
                    /** @description Else any will do */
                    variantId?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    waitForLot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    phone?: string;
                    /** @description This, the phone or both */
                    email?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listWaiters: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WaitingList"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    removeWaiter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getGoogleFeed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/xml": string;
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    getMetaFeed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    setStock: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    items: {
                        sku: string;
                        /** @description All that you have, with what is ordered and not yet sent */
                        onHand?: number;
                        /** @description In place of `onHand`: how much has come or gone */
                        adjust?: number;
                    }[];
                    /**
                     * Format: date-time
                     * @description When `onHand` was true. What has left the shop since is taken off it
                     */
                    countedAt?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["SkuStock"][];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    importFiles: {
        parameters: {
            query?: {
                /** @description Says what would happen, and changes nothing */
                dryRun?: boolean;
                /** @description Raises the shop's limit on extra pictures as needed */
                keepAllPictures?: boolean;
                /** @description Copies linked pictures into the shop afterwards */
                copyPictures?: boolean;
                /** @description Takes a workbook's hidden rows too */
                includeHiddenRows?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /**
                     * Format: binary
                     * @description A sheet or a zip. The field may be repeated
                     */
                    file: string;
                    /** @description A ColumnMapping as JSON */
                    mapping?: string;
                    /** @description Of an inventory file, as a JSON list */
                    locations?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportReport"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    importProducts: {
        parameters: {
            query?: {
                /** @description Says what would happen, and changes nothing */
                dryRun?: boolean;
                /** @description Raises the shop's limit on extra pictures as needed */
                keepAllPictures?: boolean;
                /** @description Copies linked pictures into the shop afterwards */
                copyPictures?: boolean;
                /** @description Takes a workbook's hidden rows too */
                includeHiddenRows?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                    /** @description A ColumnMapping as JSON */
                    mapping?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProductImport"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getPictureCopies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PictureCopies"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    exportProducts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    importCategories: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CategoryImport"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listMoves: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoveSummary"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createMove: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /**
                     * Format: binary
                     * @description A sheet or a zip. The field may be repeated
                     */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Move"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getMove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Move"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    discardMove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateMove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    keepAllPictures?: boolean;
                    copyPictures?: boolean;
                    file?: {
                        /** @description Remembered, once the import job runs, for files with these headings */
                        mapping?: components["schemas"]["ColumnMapping"];
                        /** @description Those whose stock is added up; all if absent */
                        locations?: string[];
                        includeHiddenRows?: boolean;
                        /**
                         * @description What it holds, whatever its headings say
                         * @enum {string}
                         */
                        kind?: "products" | "categories";
                        _id: string;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Move"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    addMoveFiles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /**
                     * Format: binary
                     * @description A sheet or a zip. The field may be repeated
                     */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Move"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    removeMoveFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                fileId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Move"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    startMove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The one that was shown. If it is stale, the answer is 409 */
                    revision?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Move"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    undoMove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Move"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listPastOrders: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
                customerId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PastOrder"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getCart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CartReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    setCartQuantity: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    productId?: string;
                    /** @description In place of `productId` */
                    lineId?: string;
                    quantity: number;
                    /** @description Needed when the product has several variants */
                    variantId?: string;
                    addOns?: components["schemas"]["AddOnChoice"][];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CartReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    addToCart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    productId: string;
                    /**
                     * @description Pieces, or metres
                     * @default 1
                     */
                    quantity?: number;
                    /** @description Needed when the product has several variants */
                    variantId?: string;
                    addOns?: components["schemas"]["AddOnChoice"][];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CartReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    clearCart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CartReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    mergeCart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    cartItems: components["schemas"]["CartItem"][];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CartReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    removeFromCart: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CartReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getWishlist: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WishlistReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    toggleWishlist: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    productId: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        success: true;
                        /** @description Product ids */
                        wishlist: string[];
                        /** @enum {string} */
                        action: "added" | "removed";
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    clearWishlist: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WishlistReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    mergeWishlist: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    productIds: string[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WishlistReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    removeFromWishlist: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WishlistReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getQuote: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QuoteRequest"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Quote"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    placeOrder: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OrderRequest"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckoutReply"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    findPlacedOrder: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OrderRequest"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        order: components["schemas"]["OrderDetail"] | null;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    createPaymentLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    cartItems: components["schemas"]["CartItem"][];
                    /** @description Needed for `cod`; otherwise the order page asks for it */
                    address?: components["schemas"]["AddressInput"];
                    /** @description In place of an address: the shopper fetches it */
                    collect?: boolean;
                    /** @description The buyer's. Its state is then the place of supply */
                    gstin?: string;
                    coupon?: string;
                    /** @description The token of an unpaid order of the caller: what it holds counts as free, and a new order replaces it */
                    pendingOrder?: string;
                    userName: string;
                    /** @description Needed unless the shop has made it optional */
                    userEmail?: string;
                    /** @description Without a country code, it is read as a number of the address's country */
                    userPhone: string;
                    businessName?: string;
                    /** @description The business's, if the parcel goes elsewhere */
                    billingAddress?: string;
                    /** @description The shopper agrees to messages about orders on WhatsApp */
                    whatsappUpdates?: boolean;
                    /** @description The language of her messages, if the shop offers it. At checkout it is `Accept-Language` by default, and in a chat sale the customer's */
                    locale?: string;
                    /** @description For the seller. It prints on the pick list */
                    shopperNote?: string;
                    /** @description For whoever opens the parcel */
                    giftMessage?: string;
                    credit?: components["schemas"]["CreditUse"];
                    /** @description How the shopper reached the shop. Only the reports use it */
                    cameFrom?: {
                        /** @description The link's `utm_source`, or else the referrer's host */
                        source: string;
                        /** @description The link's `utm_campaign` */
                        campaign?: string;
                    };
                    /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
                    expectedTotal?: number;
                    /** @description Accepted and never charged: the server prices the cart */
                    totalAmount?: unknown;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        order: components["schemas"]["OrderDetail"];
                        paymentLink: components["schemas"]["PaymentLink"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getPlace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pincode: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Place"];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    parseAddress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PastedAddress"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getAddressFormat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                country: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddressFormat"];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listCoupons: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Coupon"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createCoupon: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCoupon"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Coupon"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    updateCoupon: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                    /** @enum {string} */
                    kind: "percent" | "amount";
                    /** @description A percentage, or rupees */
                    value: number;
                    /**
                     * @description The least that the goods must cost
                     * @default 0
                     */
                    minimum?: number;
                    /** @default false */
                    freeShipping?: boolean;
                    /** @default null */
                    startsOn?: string | null;
                    /**
                     * @description Through the whole of this day in India
                     * @default null
                     */
                    endsOn?: string | null;
                    /** @default null */
                    maxUses?: number | null;
                    /**
                     * @description A customer is known by email or phone number
                     * @default null
                     */
                    maxUsesPerCustomer?: number | null;
                    /** @default true */
                    active?: boolean;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: components["schemas"]["NewCoupon"] | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Coupon"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    deleteCoupon: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listSales: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sale"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    createSale: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSale"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sale"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    replaceSale: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @default 0 */
                    percent?: number;
                    /**
                     * @description Above 1, it applies only to a cart with at least this many of its pieces
                     * @default 1
                     */
                    quantity?: number;
                    /**
                     * @description In place of `percent`: what `quantity` pieces cost together
                     * @default 0
                     */
                    price?: number;
                    /**
                     * Format: date
                     * @description From midnight in India
                     */
                    startsOn: string;
                    /**
                     * Format: date
                     * @description Through the whole of this day in India
                     */
                    endsOn: string;
                    /** @default [] */
                    categoryIds?: string[];
                    /** @default [] */
                    productIds?: string[];
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: components["schemas"]["NewSale"] | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sale"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    endSale: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getRates: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExchangeRates"];
                };
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    listMyOrders: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getOrderByToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    giveOrderAddress: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    address: components["schemas"]["AddressInput"];
                    name?: string;
                    phone?: string;
                    email?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    payOrder: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    paymentMethod?: "cod" | "upi" | "razorpay";
                    /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
                    expectedTotal?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckoutReply"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    giveUpiReference: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    reference: string;
                    /** @description Unless given, what the page asks for */
                    amount?: number;
                    /** @description The reference or `screenshotId` of an earlier claim that was wrong */
                    replaces?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    cancelMyOrder: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    payBalance: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    paymentMethod: "upi" | "razorpay";
                    /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
                    expectedAmount?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckoutReply"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    uploadReturnPhoto: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        url: string;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    askForReturn: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    kind: "return" | "exchange";
                    lines: {
                        lineId: string;
                        /** @description Pieces, or metres */
                        quantity: number;
                    }[];
                    /** @description For an exchange, also what is wanted instead */
                    reason: string;
                    /** @description As the order's photo upload gave them */
                    photos?: string[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawReturnRequest: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
                requestId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listOrders: {
        parameters: {
            query?: {
                /** @description An order's number, a UPI reference, an invoice's number, a piece's code, or part of an id, email, name, phone or tracking number */
                q?: string;
                /** @description A day in India */
                from?: string;
                /** @description A day in India, included */
                to?: string;
                status?: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
                paymentStatus?: "pending" | "submitted" | "due" | "paid" | "partially-refunded" | "refunded" | "void";
                channel?: "web" | "chat" | "counter";
                customerId?: string;
                /** @description Orders that have this product */
                productId?: string;
                /** @description Only orders that wait for the seller to look */
                attention?: boolean;
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    sellInChat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChatSale"];
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    countNewOrders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    markOrdersSeen: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    summariseOrders: {
        parameters: {
            query?: {
                /** @description An order's number, a UPI reference, an invoice's number, a piece's code, or part of an id, email, name, phone or tracking number */
                q?: string;
                /** @description A day in India */
                from?: string;
                /** @description A day in India, included */
                to?: string;
                status?: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
                paymentStatus?: "pending" | "submitted" | "due" | "paid" | "partially-refunded" | "refunded" | "void";
                channel?: "web" | "chat" | "counter";
                customerId?: string;
                /** @description Orders that have this product */
                productId?: string;
                /** @description Only orders that wait for the seller to look */
                attention?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderSummary"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    exportOrders: {
        parameters: {
            query?: {
                /** @description An order's number, a UPI reference, an invoice's number, a piece's code, or part of an id, email, name, phone or tracking number */
                q?: string;
                /** @description A day in India */
                from?: string;
                /** @description A day in India, included */
                to?: string;
                status?: "pending" | "processing" | "packed" | "in-transit" | "delivered" | "cancelled" | "expired" | "refused" | "returned";
                paymentStatus?: "pending" | "submitted" | "due" | "paid" | "partially-refunded" | "refunded" | "void";
                channel?: "web" | "chat" | "counter";
                customerId?: string;
                /** @description Orders that have this product */
                productId?: string;
                /** @description Only orders that wait for the seller to look */
                attention?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    quoteChatSale: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    cartItems: components["schemas"]["CartItem"][];
                    /** @description A customer's. The order is hers, at her prices, and `userName`, `userPhone` and `address` are her buyer's */
                    resellerId?: string;
                    /** @description What a reseller's buyer pays at the door. What is above the reseller's price is her margin */
                    collectAmount?: number;
                    /** @description What was agreed off the goods */
                    discount?: number;
                    /** @description In place of the shop's own rule */
                    shipping?: number;
                    /** @description In place of `discount`: what the whole order is to come to */
                    finalPrice?: number;
                    /** @description The shopper has taken it: nothing is shipped */
                    handedOver?: boolean;
                    /**
                     * @description In place of `holdUntil`: it is paid already, or with `cod` will be on delivery
                     * @enum {string}
                     */
                    paidBy?: "upi" | "cash" | "cod";
                    /** @description Only the country, the state and the PIN code matter here */
                    address?: {
                        line1?: string;
                        line2?: string;
                        city?: string;
                        state?: string;
                        pincode?: string;
                        country?: string;
                    };
                    /** @description In place of an address: the shopper fetches it */
                    collect?: boolean;
                    /** @description The buyer's. Its state is then the place of supply */
                    gstin?: string;
                    /** @description Only to find a customer who must pay first, or has store credit */
                    userPhone?: string;
                    /** @description The same, for one who has no phone */
                    userEmail?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        subtotal: number;
                        discount: number;
                        shipping: number;
                        codFee: number;
                        tax: number;
                        /** @description Whether `tax` is inside the prices, or added on top */
                        taxIncluded: boolean;
                        total: number;
                        coupon: string | null;
                        /** @description In the order of `cartItems` */
                        lines: {
                            price: number;
                            /** @description With its add-ons, before any discount */
                            amount: number;
                        }[];
                        /** @description The offers by quantity that it has earned, and then the nearest that it has not */
                        offers?: {
                            name: string;
                            /** @description Its part of `discount` */
                            saving: number;
                            /** @description Above 0, it takes this many more pieces to earn */
                            more: number;
                            text: string;
                        }[];
                        /** @description The ways in which this total can be paid */
                        paymentMethods: ("cod" | "upi" | "razorpay")[];
                        /** @description What paying beforehand takes off */
                        payNowSaving: number;
                        /** @description What cash on delivery needs paid first */
                        codAdvance: number;
                        /** @description The shop's rule against cash on delivery for it, if any. Staff may overrule it */
                        codRefusal: string | null;
                        /** @description The coupon is limited for each buyer, and no buyer was named */
                        couponUnchecked?: boolean;
                        delivery: {
                            zone: string;
                            /** @description Where to collect it, or who pays duty */
                            note: string;
                            expectedOn: string | null;
                            freeAbove: number | null;
                            /** @description `total` has no shipping yet: the order is held until the seller prices it */
                            byQuote: boolean;
                        };
                        /** @description The store credit of the customer with that phone or email */
                        credit: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    updateOrder: {
        parameters: {
            query?: {
                /** @description Shows the result, and saves nothing */
                dryRun?: boolean;
            };
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    address?: components["schemas"]["AddressInput"];
                    name?: string;
                    phone?: string;
                    email?: string;
                    /** @description The buyer's. Its state is then the place of supply */
                    gstin?: string;
                    businessName?: string;
                    /** @description The business's, if the parcel goes elsewhere */
                    billingAddress?: string;
                    /** @description In place of an address: the shopper fetches it */
                    collect?: boolean;
                    /** @description In place of the zone's own price, or as the quote that the order awaits */
                    shipping?: number;
                    /** @description An export's */
                    shippingBill?: {
                        portCode: string;
                        number: string;
                        /** Format: date */
                        date: string;
                    } | null;
                    /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
                    expectedTotal?: number;
                    courier?: string;
                    trackingNumber?: string;
                    /** @description Needed only to choose among several parcels */
                    shipmentId?: string;
                    /**
                     * Format: date-time
                     * @description Lengthens the hold of an unpaid order
                     */
                    holdUntil?: string;
                    /** @description Whether parcels collect what is still owed. Unless given, the shop's rules for COD decide */
                    restOnDelivery?: boolean;
                    /** @description What a reseller's buyer pays at the door. What is above the reseller's price is her margin */
                    collectAmount?: number;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: {
                        address?: components["schemas"]["AddressInput"];
                        name?: string;
                        phone?: string;
                        email?: string;
                        /** @description The buyer's. Its state is then the place of supply */
                        gstin?: string;
                        businessName?: string;
                        /** @description The business's, if the parcel goes elsewhere */
                        billingAddress?: string;
                        /** @description In place of an address: the shopper fetches it */
                        collect?: boolean;
                        /** @description In place of the zone's own price, or as the quote that the order awaits */
                        shipping?: number;
                        /** @description An export's */
                        shippingBill?: {
                            portCode: string;
                            number: string;
                            /** Format: date */
                            date: string;
                        } | null;
                        /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
                        expectedTotal?: number;
                        courier?: string;
                        trackingNumber?: string;
                        /** @description Needed only to choose among several parcels */
                        shipmentId?: string;
                        /**
                         * Format: date-time
                         * @description Lengthens the hold of an unpaid order
                         */
                        holdUntil?: string;
                        /** @description Whether parcels collect what is still owed. Unless given, the shop's rules for COD decide */
                        restOnDelivery?: boolean;
                        /** @description What a reseller's buyer pays at the door. What is above the reseller's price is her margin */
                        collectAmount?: number;
                    } | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    takeOrderStep: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    courier?: string;
                    trackingNumber?: string;
                    /** @description Needed only to choose among several parcels */
                    shipmentId?: string;
                    /**
                     * @description `undo` takes a parcel one step back
                     * @enum {string}
                     */
                    step: "pack" | "dispatch" | "deliver" | "refuse" | "undo" | "cancel";
                    /** @description Makes a parcel of only these */
                    lines?: {
                        lineId: string;
                        /** @description Pieces, or metres */
                        quantity: number;
                    }[];
                    note?: string;
                    /** @description The revision that was shown. If the order has changed since, the answer is 409 `order_changed` */
                    revision?: number;
                    /** @description Dispatches it with an outdated label. It then collects what that label says */
                    oldLabel?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    reissueInvoices: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    addOrderNote: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    note: string;
                    resolvesProblem?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    amendOrder: {
        parameters: {
            query?: {
                /** @description Shows the result, and saves nothing */
                dryRun?: boolean;
            };
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AmendmentRequest"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    withdrawExchange: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
                amendmentId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    returnOrderLines: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    lines: {
                        lineId: string;
                        /** @description Pieces, or metres */
                        quantity: number;
                        /** @description False if it came back damaged */
                        restock: boolean;
                    }[];
                    /** @description They were handed back at the door unpaid, so the courier owes that much less */
                    atDoor?: boolean;
                    /** @description With `atDoor`: which parcel, if several hold the piece. Otherwise the last to be delivered */
                    shipmentId?: string;
                    /** @description The revision that was shown. If the order has changed since, the answer is 409 `order_changed` */
                    revision?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    answerReturnRequest: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
                requestId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    status: "accepted" | "declined";
                    reply?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listMergeableOrders: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        order: components["schemas"]["Order"];
                        /** @description Why it cannot be merged into this one */
                        refusal: string | null;
                    }[];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    mergeOrders: {
        parameters: {
            query?: {
                /** @description Shows the result, and saves nothing */
                dryRun?: boolean;
            };
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The orders that become part of this one */
                    orderIds: string[];
                    /** @description The whole order's, in place of the shop's own rule */
                    shipping?: number;
                    /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
                    expectedTotal?: number;
                    /** @description The revision that was shown. If the order has changed since, the answer is 409 `order_changed` */
                    revision?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listJoinableOrders: {
        parameters: {
            query?: {
                phone?: string;
                /** @description For a customer who has no phone */
                email?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    joinOrder: {
        parameters: {
            query?: {
                /** @description Shows the result, and saves nothing */
                dryRun?: boolean;
            };
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    cartItems: components["schemas"]["CartItem"][];
                    /** @description What was agreed off these pieces */
                    discount?: number;
                    /**
                     * Format: date-time
                     * @description An unpaid order is then held at least this long
                     */
                    holdUntil?: string;
                    /** @description The whole order's, in place of the shop's own rule */
                    shipping?: number;
                    /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
                    expectedTotal?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    setOrderWaiting: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    waits: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    setMyOrderWaiting: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    waits: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    recordPayment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description `credit` is the customer's store credit
                     * @enum {string}
                     */
                    method: "upi" | "cash" | "cod" | "credit";
                    reference?: string;
                    /** @description Names a claim by its screenshot. If it has no reference, `reference` may give the bank's */
                    screenshotId?: string;
                    /** @description Unless given: a claim or an awaited advance, or else all that is due. Less confirms an unpaid order */
                    amount?: number;
                    /** @description The revision that was shown. If the order has changed since, the answer is 409 `order_changed` */
                    revision?: number;
                    /** @description The money is this parcel's cash from the door */
                    shipmentId?: string;
                    /** @description Whether parcels collect what is still owed. Unless given, the shop's rules for COD decide */
                    restOnDelivery?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    removePayment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
                paymentId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    rejectUpiReference: {
        parameters: {
            query?: {
                /** @description Needed only to choose among several claims */
                reference?: string;
                /** @description In place of `reference` */
                screenshotId?: string;
            };
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    stateParcelCash: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
                shipmentId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What the courier has agreed to collect or, once it is delivered, did collect */
                    amount?: number;
                    /** @description Stops expecting what the courier still owes. False expects it again */
                    writeOff?: boolean;
                    /** @description The revision that was shown. If the order has changed since, the answer is 409 `order_changed` */
                    revision?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    refundOrder: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description It first pays what is owed. The rest lowers the price, with a credit note */
                    amount: number;
                    reason?: string;
                    /** @description Keeps it all as store credit. Otherwise money goes back first, and then any credit that paid */
                    toCredit?: boolean;
                    /** @description With `toCredit`, for an order that has no customer: whose it is */
                    phone?: string;
                    /** @description The seller has sent it, although it was paid online */
                    byHand?: boolean;
                    /**
                     * @description Of the part that is not owed. Goods that come back later are set against it, unless it is `shipping` or `goodwill`
                     * @enum {string}
                     */
                    purpose?: "lines" | "shipping" | "goodwill";
                    /** @description With `lines`: which ones */
                    lineIds?: string[];
                    /** @description The revision that was shown. If the order has changed since, the answer is 409 `order_changed` */
                    revision?: number;
                    /**
                     * @description How the seller sent her part. Unless given, cash if all was paid in cash
                     * @enum {string}
                     */
                    method?: "upi" | "cash";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    confirmMyOrder: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    confirmOrder: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listFloods: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Flood"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    clearFlood: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Others of its orders stay */
                    orderIds: string[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        cancelled: number;
                        blocked: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    dismissFlood: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    trackOrder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    number: number;
                    phone: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderProgress"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    listUnfinishedOrders: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnfinishedOrder"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    remindShopper: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Only notes that the seller has sent it
                     * @default false
                     */
                    byHand?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnfinishedOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    giveUpiScreenshot: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    reference?: string;
                    /** @description Unless given, what the page asks for */
                    amount?: number;
                    /** @description The reference or `screenshotId` of an earlier claim that was wrong */
                    replaces?: string;
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDetail"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getPaymentScreenshot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/webp": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    checkBankStatement: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /**
                     * Format: binary
                     * @description CSV, .xlsx or .xls
                     */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatementReport"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    finishPayment: {
        parameters: {
            query?: {
                razorpay_payment_id?: string;
                razorpay_payment_link_id?: string;
                razorpay_payment_link_reference_id?: string;
                razorpay_payment_link_status?: string;
                razorpay_signature?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A redirect */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["Invalid"];
            default: components["responses"]["Failure"];
        };
    };
    closeStrayPayment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getToday: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Today"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    takeOrderSteps: {
        parameters: {
            query?: {
                /** @description Adds the day's work as it then stands, to spare a call */
                today?: boolean;
            };
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description `track` notes a packed parcel's number, without dispatching it
                     * @enum {string}
                     */
                    step: "stitch" | "unstitch" | "pack" | "track" | "dispatch" | "deliver" | "refuse" | "cancel";
                    ids?: string[];
                    /** @description In place of `ids` */
                    parcels?: {
                        /** @description The order's */
                        id: string;
                        /** @description Needed only to choose among several parcels */
                        shipmentId?: string;
                        courier?: string;
                        trackingNumber?: string;
                        /** @description Dispatches it with an outdated label. It then collects what that label says */
                        oldLabel?: boolean;
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Ids of orders, also those that had been done before */
                        done: string[];
                        failed: {
                            id: string;
                            shipmentId?: string;
                            /** @description A claim's */
                            reference?: string;
                            /** @description A claim's */
                            screenshotId?: string;
                            message: string;
                        }[];
                        today?: components["schemas"]["Today"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    confirmUpiPayments: {
        parameters: {
            query?: {
                /** @description Adds the day's work as it then stands, to spare a call */
                today?: boolean;
            };
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    payments: {
                        id: string;
                        amount: number;
                        reference?: string;
                        /** @description Names a claim by its screenshot. If it has no reference, `reference` may give the bank's */
                        screenshotId?: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Ids of orders, also those that had been done before */
                        done: string[];
                        failed: {
                            id: string;
                            shipmentId?: string;
                            /** @description A claim's */
                            reference?: string;
                            /** @description A claim's */
                            screenshotId?: string;
                            message: string;
                        }[];
                        today?: components["schemas"]["Today"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    printOrderPapers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids?: string[];
                    /** @description In place of `ids`. One without a `shipmentId` is what is not yet packed */
                    parcels?: {
                        /** @description The order's */
                        id: string;
                        /** @description Needed only to choose among several parcels */
                        shipmentId?: string;
                    }[];
                    /**
                     * @description `a4` unless given
                     * @enum {string}
                     */
                    paper?: "a4" | "4x6";
                    /** @description False leaves them to the courier. A booked parcel never gets one */
                    labels?: boolean;
                };
            };
        };
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listBookings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Null if the shop cannot book */
                        service: string | null;
                        bookings: components["schemas"]["Booking"][];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    quoteBookings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BookingRequest"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BookingQuote"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    bookParcels: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BookingRequest"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkResult"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    requestPickups: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    parcels: {
                        /** @description The order's */
                        id: string;
                        /** @description Needed only to choose among several parcels */
                        shipmentId?: string;
                    }[];
                    isReturn?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkResult"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getCourierPapers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    parcels: {
                        /** @description The order's */
                        id: string;
                        /** @description Needed only to choose among several parcels */
                        shipmentId?: string;
                    }[];
                    isReturn?: boolean;
                    /** @enum {string} */
                    kind: "labels" | "manifest";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Ids of orders, also those that had been done before */
                        done: string[];
                        failed: {
                            id: string;
                            shipmentId?: string;
                            /** @description A claim's */
                            reference?: string;
                            /** @description A claim's */
                            screenshotId?: string;
                            message: string;
                        }[];
                        url: string | null;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    cancelBooking: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    answerFailedDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    action: "try-again" | "send-back";
                    note?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    signInToCourier: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    receiveCourierEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    receiveCourierCash: {
        parameters: {
            query?: {
                /** @description Adds the day's work as it then stands, to spare a call */
                today?: boolean;
            };
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    parcels: {
                        /** @description The order's */
                        id: string;
                        shipmentId: string;
                        amount: number;
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Ids of orders, also those that had been done before */
                        done: string[];
                        failed: {
                            id: string;
                            shipmentId?: string;
                            /** @description A claim's */
                            reference?: string;
                            /** @description A claim's */
                            screenshotId?: string;
                            message: string;
                        }[];
                        today?: components["schemas"]["Today"];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    importRemittances: {
        parameters: {
            query?: {
                /** @description Shows the result, and saves nothing */
                dryRun?: boolean;
            };
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /**
                     * Format: binary
                     * @description CSV, .xlsx or .xls
                     */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RemittanceReport"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listLives: {
        parameters: {
            query?: {
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LiveSummary"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    goLive: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Numbered in this order, unless all are of one lot: then they keep the lot's numbers
                     * @default []
                     */
                    productIds?: string[];
                    /** @description In place of `productIds`. The lot opens when the live ends */
                    lotId?: string;
                    title?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Live"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getLive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Live"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    updateLive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The number of the piece on show */
                    showing?: number;
                    /** @description How long new bookings wait to be paid */
                    holdHours?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Live"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    endLive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Live"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listClaims: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LiveClaim"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    claimPiece: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    number: number;
                    /** @description Needed when the piece has several variants */
                    variantId?: string;
                    /** @description One piece or the shortest cut, unless given */
                    quantity?: number;
                    /** @description The same phone, or without one the same name, is the same buyer */
                    buyer?: {
                        name: string;
                        phone?: string;
                    };
                    /** @description In place of `buyer`: an earlier claim's */
                    buyerId?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LiveClaim"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    cancelClaim: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                claimId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LiveClaim"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getLivePage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LivePage"];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getLiveVisit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
                /** @description A random secret that her device makes and keeps */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LiveVisit"];
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    claimInLive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
                /** @description A random secret that her device makes and keeps */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    number: number;
                    /** @description Needed when the piece has several variants */
                    variantId?: string;
                    /** @description One piece or the shortest cut, unless given */
                    quantity?: number;
                    buyer: {
                        name: string;
                        phone: string;
                    };
                    /** @description How the shopper reached the shop. Only the reports use it */
                    cameFrom?: {
                        /** @description The link's `utm_source`, or else the referrer's host */
                        source: string;
                        /** @description The link's `utm_campaign` */
                        campaign?: string;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LiveVisit"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    cancelMyClaim: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
                /** @description A random secret that her device makes and keeps */
                key: string;
                claimId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LiveVisit"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
    getCounter: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Counter"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    beginCounterSale: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    cartItems: components["schemas"]["CartItem"][];
                    /** @description In place of `discount`: what the whole order is to come to */
                    finalPrice?: number;
                    /** @description The total that was shown. If the real one differs, the answer is 409 `total_changed` */
                    expectedTotal?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    payAtCounter: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Without the change that she gave back
                     * @default 0
                     */
                    cash?: number;
                    /** @default 0 */
                    upi?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getCounterDay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                day: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CounterDay"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    closeCounterDay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                day: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What was in the drawer before the first sale */
                    openingCash: number;
                    cashCounted: number;
                    /** @description What her bank app shows for the day, less refunds */
                    upiCounted: number;
                    /** @default  */
                    note?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CounterDay"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    openStall: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    cartItems: {
                        /** @description The product's id */
                        id: string;
                        /** @description Pieces, or metres */
                        quantity: number;
                        /** @description Needed when the product has several variants */
                        variantId?: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stall"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getStall: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stall"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    recordStallSale: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Without the change that she gave back
                     * @default 0
                     */
                    cash?: number;
                    /** @default 0 */
                    upi?: number;
                    items: {
                        variantId: string;
                        /** @description Pieces, or metres */
                        quantity: number;
                    }[];
                    /**
                     * Format: date-time
                     * @description By the phone's clock. It is only noted
                     */
                    soldAt: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffOrder"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    closeStall: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Stall"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    readTag: {
        parameters: {
            query: {
                scan: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        product: components["schemas"]["Product"];
                        variantId: string;
                    }[];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    printTags: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    productIds: string[];
                    /**
                     * @description A sheet of 24 labels, or a roll of 50 × 25 mm
                     * @default a4
                     * @enum {string}
                     */
                    paper?: "a4" | "50x25";
                    /**
                     * @description Labels that are gone from the first sheet
                     * @default 0
                     */
                    used?: number;
                };
            };
        };
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    countStock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: date-time
                     * @description As the first answer gave it
                     */
                    startedAt?: string;
                    /** @description Only this is counted. A piece of it that is not listed is missing */
                    category?: string;
                    /** @default [] */
                    items?: {
                        variantId: string;
                        /** @description Pieces, or metres */
                        quantity: number;
                    }[];
                    /**
                     * @description The differences to put right. Nothing else is changed
                     * @default []
                     */
                    agreed?: {
                        variantId: string;
                        change: number;
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * Format: date-time
                         * @description A first call without one gives only this, by the shop’s clock
                         */
                        startedAt: string;
                        differences: components["schemas"]["StockDifference"][];
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getOrderDocument: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            400: components["responses"]["Invalid"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getCustomsSheet: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getEarnings: {
        parameters: {
            query: {
                /** @description A day in India */
                from: string;
                /** @description A day in India, included */
                to: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Earnings"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listOrdersBehind: {
        parameters: {
            query: {
                /** @description A day in India */
                from: string;
                /** @description A day in India, included */
                to: string;
                by?: "product" | "category" | "lot" | "channel" | "source" | "state" | "courier";
                /** @description With `by`: the group's key */
                key?: string;
                figure: "sales" | "returns" | "tax" | "cost" | "courier" | "gateway" | "missingCosts" | "missingCourier" | "missingGateway" | "orders" | "awaiting" | "customers" | "repeatCustomers" | "parcels" | "refused" | "netSales" | "left";
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderBehindFigure"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    recostSales: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: date
                     * @description A day in India
                     */
                    from: string;
                    /**
                     * Format: date
                     * @description A day in India, included
                     */
                    to: string;
                    /** @enum {string} */
                    by?: "product" | "category" | "lot" | "channel" | "source" | "state" | "courier";
                    /**
                     * @description With `by`: the group's key
                     * @default
                     */
                    key?: string;
                    /**
                     * @description Also those that have a cost, to correct it
                     * @default false
                     */
                    replace?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Order lines */
                        changed: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    chargeParcels: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: date
                     * @description A day in India
                     */
                    from: string;
                    /**
                     * Format: date
                     * @description A day in India, included
                     */
                    to: string;
                    /** @enum {string} */
                    by?: "product" | "category" | "lot" | "channel" | "source" | "state" | "courier";
                    /**
                     * @description With `by`: the group's key
                     * @default
                     */
                    key?: string;
                    charge: number;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Parcels */
                        changed: number;
                    };
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    listCourierCharges: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CourierCharge"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    setCourierCharge: {
        parameters: {
            query?: never;
            header?: {
                /** @description Calls with one key act once */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
                shipmentId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    charge: number | null;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: {
                        charge: number | null;
                    } | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CourierCharge"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getStockAges: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StockAges"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listIdleProducts: {
        parameters: {
            query: {
                page?: number;
                limit?: number;
                fromDays: number;
                toDays?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IdleProduct"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getLotCost: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LotCost"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    setLotCost: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    cost: number | null;
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: {
                        cost: number | null;
                    } | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LotCost"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    getMoney: {
        parameters: {
            query?: {
                /** @description A day in India. Unless given, the period has 30 days */
                from?: string;
                /** @description A day in India, included. Unless given, today */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Money"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listMoneyMovements: {
        parameters: {
            query?: {
                /** @description A day in India. Unless given, the period has 30 days */
                from?: string;
                /** @description A day in India, included. Unless given, today */
                to?: string;
                /** @description Only those that add up to this */
                figure?: "online" | "upi" | "cash" | "courier" | "received" | "refunds" | "margins" | "net";
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MoneyMovement"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    listPendingMoney: {
        parameters: {
            query: {
                list: "withCouriers" | "withCustomers" | "toRefund" | "afterReturn" | "refunding" | "toCheck";
                /** @description With `withCouriers`: one courier's `key` */
                courier?: string;
                /** @description With `withCouriers`: only what is overdue */
                overdue?: boolean;
                page?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    /** @description The length of the whole list */
                    "X-Total-Count"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PendingMoney"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    getMonthReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                month: string;
                report: "register" | "b2b" | "b2cs" | "b2cl" | "cdnr" | "cdnur" | "exp" | "hsn-b2b" | "hsn" | "documents" | "gstr3b";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    getMonthZip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                month: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": string;
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    reviewMonth: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                month: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MonthReview"];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listMissingHsn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                month: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MissingHsn"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            default: components["responses"]["Failure"];
        };
    };
    listTaxRates: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaxRate"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            default: components["responses"]["Failure"];
        };
    };
    replaceTaxRates: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rates: components["schemas"]["TaxRate"][];
                    /** @description The same fields as the editor saw them. What others have changed since is kept; if both changed one field, the answer is 409 `edit_conflict` */
                    seen?: {
                        rates: components["schemas"]["TaxRate"][];
                    } | {
                        [key: string]: unknown;
                    };
                    /** @description By the `id` of each of the `conflicts` that were answered, whose value stands */
                    keep?: {
                        [key: string]: "mine" | "theirs";
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaxRate"][];
                };
            };
            400: components["responses"]["Invalid"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            default: components["responses"]["Failure"];
        };
    };
    receiveRazorpayEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["Invalid"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["TooMany"];
            default: components["responses"]["Failure"];
        };
    };
}
