// Generated from openapi.yaml by `npm run generate`. Do not edit.

export interface paths {
    "/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Name, version and links */
        get: operations["getIndex"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the server can reach its database */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.yaml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This file */
        get: operations["getContract"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/register/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open a customer account */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/token/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in
         * @description The access token lasts 15 minutes and the refresh token 30 days. A Google account whose address
         *     belongs to an account that it may not join is refused (`email_in_use`).
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/token/refresh/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a new access token */
        post: operations["refreshToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/token/revoke/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign out
         * @description Ends the refresh token and every access token made from it.
         */
        post: operations["signOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/token/hand-over/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code that carries this session to the back-office
         * @description The code works once, within 60 seconds.
         */
        post: operations["startHandOver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/token/hand-over/redeem/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Exchange a hand-over code for tokens
         * @description They are of the same session, so signing out of either app ends both.
         */
        post: operations["redeemHandOver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/methods/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which ways in this shop has set up */
        get: operations["getSignInMethods"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/password-reset/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Have a link mailed that sets a new password
         * @description The answer is the same whether or not an account has the address. A link lasts an hour.
         */
        post: operations["requestPasswordReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/password-reset/check/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Whose password the code of such a link would set
         * @description It is not used up.
         */
        post: operations["checkResetCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/password-reset/confirm/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set a new password with the code of that link, and sign in
         * @description Ends every other session, and unlinks a Google account of another address.
         *     A refused password does not use the code up.
         */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/accounts/google/login/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Send a browser to Google
         * @description It comes back to the storefront's `/login/callback?access_token=…`. That token lasts two
         *     minutes. It reads `GET /api/auth/user/` and nothing else, and is exchanged once, as
         *     `google_token`. After a failure, the browser comes back to `/login?google=…`.
         */
        get: operations["startGoogleSignIn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/accounts/google/login/callback/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where Google sends the browser back
         * @description Register this address with Google as the redirect URI.
         */
        get: operations["finishGoogleSignIn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/google/validate-token/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Whether a `google_token` is still good
         * @description It is not used up.
         */
        post: operations["validateGoogleToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/google/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Link a Google account to one's own
         * @description One that signs in to another account is refused (`google_in_use`).
         */
        post: operations["linkGoogle"];
        /**
         * Unlink it
         * @description Ends every other session. Refused while the account has no password (`no_password`).
         */
        delete: operations["unlinkGoogle"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/user/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The signed-in user */
        get: operations["getProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change one's own details
         * @description A username that is the account's e-mail address changes along with it. A new address is not
         *     verified, and the links mailed to the old one stop working.
         */
        patch: operations["updateProfile"];
        trace?: never;
    };
    "/api/auth/password/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change one's password
         * @description Ends every other session. An account without a password needs no `current_password`.
         */
        post: operations["changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/verification/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Have a link mailed that verifies one's address
         * @description One is also sent on registering and on a change of address. A link lasts 3 days.
         */
        post: operations["requestVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/verification/confirm/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Verify one's address with the code of that link
         * @description Works only for the account that it was sent for. The address's guest orders join the account.
         */
        post: operations["verifyEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/user/data/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that the shop keeps under one's account
         * @description Contact messages are included once the address is verified.
         */
        get: operations["getOwnData"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/user/delete/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete one's own account
         * @description Its orders stay. It takes the password, if the account has one. Staff are refused (`own_account`).
         */
        post: operations["deleteOwnAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List accounts */
        get: operations["listUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/export/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All matching accounts as a spreadsheet, with what each has spent */
        get: operations["exportUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        /** One account */
        get: operations["getUser"];
        put?: never;
        post?: never;
        /**
         * Delete an account
         * @description Its orders stay as they are. Only the owner may delete staff. Nobody may delete their own
         *     account here (`own_account`), or the last owner's (`owner_account`).
         */
        delete: operations["deleteUser"];
        options?: never;
        head?: never;
        /**
         * Give or take staff rights
         * @description Counts from the user's next request. An owner's cannot be taken (`owner_account`).
         */
        patch: operations["setStaffRights"];
        trace?: never;
    };
    "/api/users/{id}/spending/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        /** What an account has ordered */
        get: operations["getSpending"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/settings/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shop's public settings */
        get: operations["getSettings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change settings
         * @description Orders already placed keep their amounts and delivery date.
         */
        patch: operations["updateSettings"];
        trace?: never;
    };
    "/product/categories/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List categories */
        get: operations["listCategories"];
        put?: never;
        /** Add a category */
        post: operations["createCategory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/product/categories/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        /** One category */
        get: operations["getCategory"];
        /** Change a category */
        put: operations["updateCategory"];
        post?: never;
        /**
         * Delete an empty category
         * @description One that has products is refused (`category_in_use`, with `product_count`).
         */
        delete: operations["deleteCategory"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/product/products/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List products
         * @description Only staff see inactive products.
         */
        get: operations["listProducts"];
        put?: never;
        /** Add a product */
        post: operations["createProduct"];
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Activate, feature or move all products that match a filter
         * @description All of them change, or none. An empty filter matches every product.
         */
        patch: operations["updateProducts"];
        trace?: never;
    };
    "/product/slug/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The slug that a product or category of this name would get */
        get: operations["previewSlug"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/product/products/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        /**
         * One product
         * @description An inactive product is 404 to all but staff.
         */
        get: operations["getProduct"];
        /**
         * Change a product
         * @description The same as `PATCH`, since a field left out keeps its value.
         */
        put: operations["replaceProduct"];
        post?: never;
        /**
         * Delete a product with its pictures and variants
         * @description Past orders stay as they are.
         */
        delete: operations["deleteProduct"];
        options?: never;
        head?: never;
        /**
         * Change some fields of a product
         * @description Send `stock_quantity` only when you mean to set it, or you undo sales made since you read it.
         */
        patch: operations["updateProduct"];
        trace?: never;
    };
    "/product/images/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a picture to a product
         * @description A product with pictures has exactly one main one: its first, until another is made main.
         *     It holds at most 50.
         */
        post: operations["createImage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/product/images/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a picture
         * @description If it was the main one, the first of the rest takes over.
         */
        delete: operations["deleteImage"];
        options?: never;
        head?: never;
        /**
         * Describe or move a picture, or make it the main one
         * @description `is_main: false` changes nothing: the main picture stays so until another takes over.
         */
        patch: operations["updateImage"];
        trace?: never;
    };
    "/pictures/{picture}/{file}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One size of a picture
         * @description Take these addresses from a record. What is at one never changes, so it may be cached for good.
         */
        get: operations["getPictureFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/product/attributes/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a variant to a product
         * @description A product holds at most 250.
         */
        post: operations["createAttribute"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/product/attributes/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a variant
         * @description Past orders stay as they are.
         */
        delete: operations["deleteAttribute"];
        options?: never;
        head?: never;
        /** Change a variant */
        patch: operations["updateAttribute"];
        trace?: never;
    };
    "/delivery/next/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** When an order placed now would come */
        get: operations["getNextDelivery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List orders
         * @description All orders for staff; one's own for a customer.
         */
        get: operations["listOrders"];
        put?: never;
        /**
         * Place an order, signed in
         * @description The server prices the order, takes its stock and queues its confirmation, all or nothing.
         *     Refusals are `short_stock`, `key_reused`, `ordering_paused` and `too_many_open_orders`; a blocked
         *     contact gets 403.
         */
        post: operations["placeOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place_order/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Place an order, with or without an account
         * @description As `POST /orders/`. With a token, the order belongs to that account.
         */
        post: operations["placeGuestOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/lookup/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Whether an order whose answer was lost has been placed
         * @description Takes the key and body of that try, from the same caller, and places nothing.
         */
        post: operations["lookUpOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/quote/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * An order's amounts, without placing it
         * @description Takes no stock and does not look at it. While `price_visibility` is `hidden`, it is for staff
         *     alone.
         */
        post: operations["quoteOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/export/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All matching orders as a spreadsheet, newest first */
        get: operations["exportOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        /**
         * One order
         * @description For staff, its customer, or whoever has its key.
         */
        get: operations["getOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Set an order's status, tracking number or staff notes
         * @description Any status may follow any other. Cancelling gives the stock back; reopening takes it again,
         *     and is refused where it is gone (`short_stock`).
         */
        patch: operations["updateOrder"];
        trace?: never;
    };
    "/api/send-confirmation-email/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send an order's confirmation again
         * @description The first confirmation is queued with the order. From staff, this queues the stored order to
         *     its stored address once more. From anyone else it does nothing, and answers the same whether
         *     or not the order exists. `to`, `name`, `totalAmount` and `items` are ignored.
         */
        post: operations["sendConfirmationEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blocked/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the phone numbers and addresses that may not order */
        get: operations["listBlockedContacts"];
        put?: never;
        /**
         * Block a phone number or an e-mail address
         * @description Its orders are then refused with 403. Blocking it again gives the same record.
         */
        post: operations["blockContact"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/blocked/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Let it order again */
        delete: operations["unblockContact"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/contact/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the messages */
        get: operations["listContactMessages"];
        put?: never;
        /**
         * Write to the shop
         * @description It is stored, and mailed to the shop's address or, without one, to the owner's.
         */
        post: operations["sendContactMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/contact/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a message */
        delete: operations["deleteContactMessage"];
        options?: never;
        head?: never;
        /** Mark a message as read or unread */
        patch: operations["updateContactMessage"];
        trace?: never;
    };
    "/mail/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the mail */
        get: operations["listMail"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/mail/test/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Queue a test mail
         * @description Refused without a mail server (`mail_not_set_up`).
         */
        post: operations["sendTestMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/mail/{id}/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        /** One mail */
        get: operations["getMail"];
        put?: never;
        post?: never;
        /** Delete a mail, and stop trying to send it */
        delete: operations["deleteMail"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/mail/{id}/resend/": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a mail again, however old it is
         * @description A failed mail goes back into the queue; of a sent one, a copy does. One that is still queued
         *     is refused (`mail_waiting`), and so are a private one (`mail_private`) and any without a mail
         *     server (`mail_not_set_up`).
         */
        post: operations["resendMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reports/attention/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What needs doing now */
        get: operations["getAttention"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reports/dashboard/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Counts, sales by day and best sellers
         * @description An order counts on the shop day that it was placed, unless it is cancelled.
         */
        get: operations["getDashboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/setup/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which steps of setting up are done */
        get: operations["getSetup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/setup/sample/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove the sample shop
         * @description Deletes the products that have `is_sample`, the sample categories that are then empty, and the
         *     sample phone number and e-mail address. Orders stay as they are.
         */
        delete: operations["removeSampleShop"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @example 1 */
        Id: number;
        Ids: components["schemas"]["Id"][];
        /** @enum {string} */
        SortDirection: "ASC" | "DESC" | "asc" | "desc";
        /** @description Words that must all occur, in any order, case or accents. */
        SearchText: string;
        Name: string;
        Stock: number;
        /** @example 12.34 */
        Money: string;
        /** @example 12.34 */
        OptionalMoney: string | null;
        /** Format: money */
        MoneyInput: string | number;
        /** Format: money */
        OptionalMoneyInput: string | number | null;
        Email: string;
        OptionalEmail: string;
        TimeOfDay: string;
        /** Format: date */
        Date: string;
        OneTimeCode: string;
        /** Format: password */
        Password: string;
        /**
         * Format: password
         * @description A common one is refused, and so is the account's username or address.
         */
        NewPassword: string;
        /** @description The token that the sign-in came back with, or Google's ID token for this shop. */
        GoogleToken: string;
        /** @enum {string} */
        Weekday: "monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday";
        /** @enum {string} */
        OrderStatus: "pending" | "processing" | "shipped" | "completed" | "cancelled";
        /**
         * @description When shoppers see prices: once they have ordered (`hidden`), as an itemised total before
         *     they confirm (`checkout`), or in the catalogue too (`full`).
         * @enum {string}
         */
        PriceVisibility: "hidden" | "checkout" | "full";
        Detail: {
            detail: string;
        };
        /**
         * @description Messages by field. A bad line of an order is under `order_items`; a body that cannot be read
         *     at all is under `non_field_errors`.
         * @example {
         *       "username": [
         *         "Username already exists"
         *       ],
         *       "email": [
         *         "Enter a valid email address."
         *       ]
         *     }
         */
        FieldErrors: {
            [key: string]: string[];
        };
        /**
         * @example {
         *       "detail": "Not enough in stock: Basmati Rice (10 lb), 2 left.",
         *       "code": "short_stock",
         *       "lines": [
         *         {
         *           "product": 12,
         *           "attribute": 31,
         *           "available": 2
         *         }
         *       ]
         *     }
         */
        Conflict: {
            detail: string;
            /**
             * @description Later versions may add codes.
             * @enum {string}
             */
            code: "short_stock" | "key_reused" | "ordering_paused" | "category_in_use" | "own_account" | "owner_account" | "mail_not_set_up" | "mail_waiting" | "mail_private" | "too_many_open_orders" | "email_in_use" | "google_in_use" | "no_password";
            /** @description With `short_stock`, each line that cannot be filled. */
            lines?: {
                product: number;
                attribute: number | null;
                available: number;
            }[];
            /** @description With `category_in_use`. */
            product_count?: number;
        };
        /**
         * @example {
         *       "name": "Asswad Grocery API",
         *       "version": "0.1.0",
         *       "links": {
         *         "contract": "https://api.example.com/openapi.yaml",
         *         "health": "https://api.example.com/healthz"
         *       }
         *     }
         */
        Index: {
            name: string;
            version: string;
            links: {
                /** Format: uri */
                contract: string;
                /** Format: uri */
                health: string;
            };
        };
        /**
         * @example {
         *       "username": "sample-shopper",
         *       "password": "a long sample phrase",
         *       "email": "shopper@example.com",
         *       "first_name": "Sample",
         *       "last_name": "Shopper"
         *     }
         */
        Registration: {
            /** @description Unique in any letter case. With an `@`, it must be the same as `email`. */
            username: string;
            password: components["schemas"]["NewPassword"];
            email: components["schemas"]["Email"];
            first_name: components["schemas"]["Name"];
            last_name: components["schemas"]["Name"];
        };
        /**
         * @description A username and a password, or else a `google_token`.
         * @example {
         *       "username": "sample-shopper",
         *       "password": "a long sample phrase"
         *     }
         */
        Credentials: {
            /** @description The username or the e-mail address, in any letter case. */
            username?: string;
            password?: components["schemas"]["Password"];
            google_token?: components["schemas"]["GoogleToken"];
        };
        /**
         * @example {
         *       "phone_number": "416-555-0142",
         *       "address": "1 Sample Street, Toronto"
         *     }
         */
        ProfileChange: {
            first_name?: string;
            last_name?: string;
            /** @description Must be unused. It may be empty only while the account has none. */
            email?: components["schemas"]["OptionalEmail"];
            phone_number?: string;
            address?: string;
        };
        /**
         * @example {
         *       "id": 2,
         *       "username": "sample-shopper",
         *       "email": "shopper@example.com",
         *       "first_name": "Sample",
         *       "last_name": "Shopper",
         *       "is_staff": false,
         *       "is_owner": false,
         *       "date_joined": "2027-03-12T16:20:00.000Z",
         *       "phone_number": "416-555-0142",
         *       "address": "1 Sample Street, Toronto",
         *       "profile_picture": null,
         *       "is_email_verified": false,
         *       "has_password": true,
         *       "google_email": null
         *     }
         */
        User: {
            id: number;
            username: string;
            /** @description Empty until the owner has given one. */
            email: string;
            first_name: string;
            last_name: string;
            is_staff: boolean;
            /** @description Alone may change settings and make or delete staff. */
            is_owner: boolean;
            /** Format: date-time */
            date_joined: string;
            phone_number: string;
            address: string;
            /** Format: uri */
            profile_picture: string | null;
            is_email_verified: boolean;
            /** @description One that was made through Google has none at first. */
            has_password: boolean;
            /** @description The address of the linked Google account. */
            google_email: string | null;
        };
        /** @description `null` on a day that the shop is closed. */
        DayHours: {
            opens: components["schemas"]["TimeOfDay"];
            closes: components["schemas"]["TimeOfDay"];
        } | null;
        OpeningHours: {
            monday: components["schemas"]["DayHours"];
            tuesday: components["schemas"]["DayHours"];
            wednesday: components["schemas"]["DayHours"];
            thursday: components["schemas"]["DayHours"];
            friday: components["schemas"]["DayHours"];
            saturday: components["schemas"]["DayHours"];
            sunday: components["schemas"]["DayHours"];
        };
        /** @description `null` means the opening days. */
        DeliveryDays: components["schemas"]["Weekday"][] | null;
        SocialLinks: {
            name: string;
            url: string;
        }[];
        /** @description The figures on the about page. */
        AboutFigures: {
            value: string;
            label: string;
        }[];
        /** @description The bullets on every product's page. */
        ProductHighlights: components["schemas"]["Name"][];
        /**
         * @example {
         *       "price_visibility": "hidden",
         *       "delivery_fee": "4.00",
         *       "free_delivery_over": "74.00",
         *       "currency": "USD",
         *       "time_zone": "America/Toronto",
         *       "opening_hours": {
         *         "monday": {
         *           "opens": "11:00",
         *           "closes": "19:30"
         *         },
         *         "tuesday": null,
         *         "wednesday": {
         *           "opens": "11:00",
         *           "closes": "19:30"
         *         },
         *         "thursday": {
         *           "opens": "11:00",
         *           "closes": "19:30"
         *         },
         *         "friday": {
         *           "opens": "11:00",
         *           "closes": "19:30"
         *         },
         *         "saturday": {
         *           "opens": "11:00",
         *           "closes": "19:30"
         *         },
         *         "sunday": {
         *           "opens": "11:00",
         *           "closes": "18:00"
         *         }
         *       },
         *       "delivery_days": null,
         *       "same_day_cutoff": "14:00",
         *       "phone": "416-555-0100",
         *       "email": "shop@example.com",
         *       "address": "",
         *       "halal_certifier": "",
         *       "social_links": [
         *         {
         *           "name": "Photos",
         *           "url": "https://photos.example.com/shop"
         *         }
         *       ],
         *       "about_figures": [
         *         {
         *           "value": "500+",
         *           "label": "Farm products"
         *         }
         *       ],
         *       "product_highlights": [
         *         "100% Halal"
         *       ],
         *       "ordering_paused": false,
         *       "pause_message": "Closed for Eid. We open again on Monday.",
         *       "low_stock_at": 5
         *     }
         */
        Settings: {
            price_visibility: components["schemas"]["PriceVisibility"];
            delivery_fee: components["schemas"]["Money"];
            /** @description A subtotal greater than this pays no fee. */
            free_delivery_over: components["schemas"]["Money"];
            /** @enum {string} */
            currency: "USD" | "CAD";
            time_zone: string;
            opening_hours: components["schemas"]["OpeningHours"];
            delivery_days: components["schemas"]["DeliveryDays"];
            /** @description An order placed before this on a delivery day comes that day. */
            same_day_cutoff: components["schemas"]["TimeOfDay"];
            phone: string;
            email: string;
            address: string;
            halal_certifier: string;
            social_links: components["schemas"]["SocialLinks"];
            about_figures: components["schemas"]["AboutFigures"];
            product_highlights: components["schemas"]["ProductHighlights"];
            /** @description While true, no order is taken. */
            ordering_paused: boolean;
            /** @description What shoppers are told meanwhile. */
            pause_message: string;
            /** @description Staff are warned of a count this low. */
            low_stock_at: number;
        };
        /**
         * @example {
         *       "delivery_fee": "5.00",
         *       "currency": "CAD"
         *     }
         */
        SettingsChange: {
            price_visibility?: components["schemas"]["PriceVisibility"];
            delivery_fee?: components["schemas"]["MoneyInput"];
            free_delivery_over?: components["schemas"]["MoneyInput"];
            /** @enum {string} */
            currency?: "USD" | "CAD";
            /** @description An IANA name. */
            time_zone?: string;
            opening_hours?: components["schemas"]["OpeningHours"];
            delivery_days?: components["schemas"]["DeliveryDays"];
            same_day_cutoff?: components["schemas"]["TimeOfDay"];
            phone?: string;
            email?: components["schemas"]["OptionalEmail"];
            address?: string;
            halal_certifier?: string;
            social_links?: components["schemas"]["SocialLinks"];
            about_figures?: components["schemas"]["AboutFigures"];
            product_highlights?: components["schemas"]["ProductHighlights"];
            ordering_paused?: boolean;
            pause_message?: string;
            low_stock_at?: components["schemas"]["Stock"];
        };
        /**
         * @example {
         *       "date": "2027-03-14",
         *       "days_ahead": 0,
         *       "order_by": "14:00"
         *     }
         */
        NextDelivery: {
            /** Format: date */
            date: string;
            /** @description 0 is today in the shop's zone, 1 is tomorrow. */
            days_ahead: number;
            /** @description The cutoff on that day, in shop time. */
            order_by: components["schemas"]["TimeOfDay"];
        };
        /**
         * Format: binary
         * @description JPEG, PNG, GIF, WebP or AVIF, of at most 10 MB and 100 megapixels.
         */
        PictureFile: Blob;
        /**
         * Format: binary
         * @description JPEG, PNG, GIF, WebP or AVIF, of at most 10 MB and 100 megapixels. JSON `null` removes the
         *     picture; text, such as the address that was read, keeps it.
         */
        OptionalPictureFile: Blob | null;
        /**
         * @example {
         *       "name": "Rice & Grains",
         *       "title": "The base of every meal"
         *     }
         */
        NewCategory: {
            name: components["schemas"]["Name"];
            title?: string | null;
            image?: components["schemas"]["OptionalPictureFile"];
        };
        /**
         * @example {
         *       "name": "Rice & Flour"
         *     }
         */
        CategoryChange: {
            name?: components["schemas"]["Name"];
            title?: string | null;
            image?: components["schemas"]["OptionalPictureFile"];
        };
        /**
         * @example {
         *       "id": 4,
         *       "name": "Rice & Grains",
         *       "slug": "rice-grains",
         *       "title": "The base of every meal",
         *       "image": null,
         *       "srcset": null,
         *       "product_count": 8,
         *       "is_sample": true
         *     }
         */
        Category: {
            id: number;
            name: string;
            /** @description Made from the name, and unique. */
            slug: string;
            title: string;
            /** Format: uri */
            image: string | null;
            /** @description The picture's sizes, for an `img` element. */
            srcset: string | null;
            /** @description The products in it that the caller can see. */
            product_count: number;
            /** @description Part of the sample shop, until it is changed. */
            is_sample: boolean;
        };
        ProductFilter: {
            /** @description Looks in the name and the description. */
            q?: components["schemas"]["SearchText"];
            id?: components["schemas"]["Ids"];
            category?: components["schemas"]["Id"];
            /** @description Gives the other products of that product's category. */
            related_to?: components["schemas"]["Id"];
            is_active?: boolean;
            is_featured?: boolean;
            is_sample?: boolean;
            /** @description Active, with a count of stock at or below the setting `low_stock_at`. */
            is_low_on_stock?: boolean;
        };
        /**
         * @example {
         *       "filter": {
         *         "id": [
         *           12,
         *           13
         *         ]
         *       },
         *       "is_featured": true
         *     }
         */
        BulkChange: {
            filter: components["schemas"]["ProductFilter"];
            category?: components["schemas"]["Id"];
            is_active?: boolean;
            is_featured?: boolean;
        };
        /**
         * @example {
         *       "name": "Basmati Rice",
         *       "category": 4,
         *       "description": "Aged long grain.",
         *       "stock_quantity": 40
         *     }
         */
        NewProduct: {
            name: components["schemas"]["Name"];
            category: components["schemas"]["Id"];
            description?: string;
            price?: components["schemas"]["OptionalMoneyInput"];
            /** @default 0 */
            stock_quantity?: components["schemas"]["Stock"];
            /** @default true */
            track_stock?: boolean;
            /** @default true */
            is_active?: boolean;
            /** @default false */
            is_featured?: boolean;
        };
        /**
         * @example {
         *       "is_featured": true
         *     }
         */
        ProductChange: {
            name?: components["schemas"]["Name"];
            category?: components["schemas"]["Id"];
            description?: string;
            price?: components["schemas"]["OptionalMoneyInput"];
            stock_quantity?: components["schemas"]["Stock"];
            track_stock?: boolean;
            is_active?: boolean;
            is_featured?: boolean;
        };
        /**
         * @example {
         *       "id": 12,
         *       "name": "Basmati Rice",
         *       "slug": "basmati-rice",
         *       "description": "Aged long grain.",
         *       "category": 4,
         *       "category_name": "Rice & Grains",
         *       "price": null,
         *       "stock_quantity": 40,
         *       "track_stock": true,
         *       "is_active": true,
         *       "is_featured": false,
         *       "is_sample": true,
         *       "images": [],
         *       "attributes": [
         *         {
         *           "id": 31,
         *           "product": 12,
         *           "name": "10 lb",
         *           "price": null,
         *           "originalPrice": null,
         *           "stock": null
         *         }
         *       ]
         *     }
         */
        Product: {
            id: number;
            name: string;
            /** @description Made from the name, and unique. */
            slug: string;
            description: string;
            category: number;
            category_name: string;
            /**
             * @description Counts where the product has no variants. Like every catalogue price, it is `null` to all
             *     but staff unless `price_visibility` is `full`.
             */
            price: components["schemas"]["OptionalMoney"];
            /** @description Shared by the variants that have no `stock` of their own. */
            stock_quantity: number;
            /** @description If false, neither the product nor its variants run out. */
            track_stock: boolean;
            is_active: boolean;
            is_featured: boolean;
            /** @description Part of the sample shop, until its texts, prices or pictures are changed. */
            is_sample: boolean;
            images: components["schemas"]["Image"][];
            attributes: components["schemas"]["Attribute"][];
        };
        /**
         * @example {
         *       "product": 12,
         *       "image": "(the file)",
         *       "is_main": true,
         *       "position": 0
         *     }
         */
        NewImage: {
            product: components["schemas"]["Id"];
            image: components["schemas"]["PictureFile"];
            alt_text?: string;
            /** @default false */
            is_main?: boolean;
            /** @description By default, after the others. */
            position?: number;
        };
        /**
         * @example {
         *       "is_main": true
         *     }
         */
        ImageChange: {
            alt_text?: string;
            is_main?: boolean;
            position?: number;
        };
        /**
         * @example {
         *       "id": 7,
         *       "product": 12,
         *       "image": "https://api.example.com/pictures/5d41402abc4b2a76b9719d91-300x300/300.webp",
         *       "url": "https://api.example.com/pictures/5d41402abc4b2a76b9719d91-300x300/300.webp",
         *       "srcset": "https://api.example.com/pictures/5d41402abc4b2a76b9719d91-300x300/160.webp 160w, https://api.example.com/pictures/5d41402abc4b2a76b9719d91-300x300/300.webp 300w",
         *       "thumbnail": "https://api.example.com/pictures/5d41402abc4b2a76b9719d91-300x300/160.webp",
         *       "width": 300,
         *       "height": 300,
         *       "alt_text": "A bowl of rice",
         *       "is_main": true,
         *       "position": 0
         *     }
         */
        Image: {
            id: number;
            product: number;
            /**
             * Format: uri
             * @description The largest size, at most 2,000 pixels a side.
             */
            image: string;
            /**
             * Format: uri
             * @description The same as `image`.
             */
            url: string;
            /** @description All sizes, for an `img` element. */
            srcset: string;
            /**
             * Format: uri
             * @description The smallest size.
             */
            thumbnail: string;
            width: number;
            height: number;
            alt_text: string;
            is_main: boolean;
            position: number;
        };
        /**
         * @example {
         *       "product": 12,
         *       "name": "10 lb",
         *       "price": "18.99"
         *     }
         */
        NewAttribute: {
            product: components["schemas"]["Id"];
            name: components["schemas"]["Name"];
            price: components["schemas"]["MoneyInput"];
            originalPrice?: components["schemas"]["OptionalMoneyInput"];
            stock?: number | null;
        };
        /**
         * @example {
         *       "price": "16.99",
         *       "originalPrice": "18.99"
         *     }
         */
        AttributeChange: {
            name?: components["schemas"]["Name"];
            price?: components["schemas"]["MoneyInput"];
            originalPrice?: components["schemas"]["OptionalMoneyInput"];
            stock?: number | null;
        };
        /**
         * @example {
         *       "id": 31,
         *       "product": 12,
         *       "name": "10 lb",
         *       "price": "16.99",
         *       "originalPrice": "18.99",
         *       "stock": null
         *     }
         */
        Attribute: {
            id: number;
            product: number;
            name: string;
            price: components["schemas"]["OptionalMoney"];
            /** @description The former price. */
            originalPrice: components["schemas"]["OptionalMoney"];
            /** @description `null` where the product's stock counts. */
            stock: number | null;
        };
        OrderLines: {
            product: components["schemas"]["Id"];
            /** @description Needed where the product has variants. */
            attribute?: number | null;
            quantity: number;
        }[];
        /**
         * @description `user`, `total_amount` and a line's `price` are ignored, whatever they hold.
         * @example {
         *       "name": "Sample Shopper",
         *       "email": "shopper@example.com",
         *       "contact_number": "416-555-0142",
         *       "shipping_address": "1 Sample Street, Toronto",
         *       "order_items": [
         *         {
         *           "product": 12,
         *           "attribute": 31,
         *           "quantity": 2
         *         }
         *       ]
         *     }
         */
        NewOrder: {
            /** @description Room for a first and a last name. */
            name: string;
            email: components["schemas"]["Email"];
            contact_number: string;
            shipping_address: string;
            /** @description For the driver. */
            note?: string | null;
            order_items: components["schemas"]["OrderLines"];
        };
        /**
         * @example {
         *       "items": [
         *         {
         *           "product": 12,
         *           "attribute": 31,
         *           "name": "Basmati Rice",
         *           "variant_name": "10 lb",
         *           "quantity": 2,
         *           "price": "18.99",
         *           "line_total": "37.98"
         *         }
         *       ],
         *       "currency": "USD",
         *       "subtotal": "37.98",
         *       "shipping_fee": "4.00",
         *       "discount": "0.00",
         *       "total_amount": "41.98",
         *       "is_estimate": false
         *     }
         */
        Quote: {
            items: {
                product: number;
                attribute: number | null;
                name: string;
                variant_name: string | null;
                quantity: number;
                price: components["schemas"]["OptionalMoney"];
                line_total: components["schemas"]["OptionalMoney"];
            }[];
            currency: string;
            subtotal: components["schemas"]["Money"];
            shipping_fee: components["schemas"]["Money"];
            discount: components["schemas"]["Money"];
            total_amount: components["schemas"]["Money"];
            is_estimate: boolean;
        };
        /**
         * @example {
         *       "status": "processing"
         *     }
         */
        OrderChange: {
            status?: components["schemas"]["OrderStatus"];
            tracking_number?: string | null;
            staff_notes?: string;
        };
        /** @description A line as it was ordered. `product` and `attribute` may have been deleted since. */
        OrderItem: {
            id: number;
            product: number;
            attribute: number | null;
            name: string;
            variant_name: string | null;
            /** Format: uri */
            image: string | null;
            quantity: number;
            /** @description Of one; `null` where the product had no price. */
            price: components["schemas"]["OptionalMoney"];
            line_total: components["schemas"]["OptionalMoney"];
        };
        OrderEvent: {
            /** Format: date-time */
            at: string;
            status: components["schemas"]["OrderStatus"];
            /** @description `null` where the order was placed. */
            previous_status: string | null;
            /** @description The username of who did it. It is `null` for a guest, and to all but staff. */
            by: string | null;
        };
        /**
         * @example {
         *       "id": 17,
         *       "order_id": 17,
         *       "key": "9f86d081884c7d659a2feaa0c55ad015",
         *       "created_at": "2027-03-14T16:20:00.000Z",
         *       "status": "pending",
         *       "user": null,
         *       "customer_name": "Sample Shopper",
         *       "customer_email": "shopper@example.com",
         *       "contact_number": "416-555-0142",
         *       "shipping_address": "1 Sample Street, Toronto",
         *       "note": "",
         *       "delivery_date": "2027-03-14",
         *       "tracking_number": null,
         *       "items": [
         *         {
         *           "id": 40,
         *           "product": 12,
         *           "attribute": 31,
         *           "name": "Basmati Rice",
         *           "variant_name": "10 lb",
         *           "image": null,
         *           "quantity": 2,
         *           "price": "18.99",
         *           "line_total": "37.98"
         *         }
         *       ],
         *       "currency": "USD",
         *       "subtotal": "37.98",
         *       "shipping_fee": "4.00",
         *       "discount": "0.00",
         *       "total_amount": "41.98",
         *       "is_estimate": false,
         *       "payment_method": "Cash on Delivery",
         *       "payment_status": "Pending",
         *       "history": [
         *         {
         *           "at": "2027-03-14T16:20:00.000Z",
         *           "status": "pending",
         *           "previous_status": null,
         *           "by": null
         *         }
         *       ]
         *     }
         */
        Order: {
            id: number;
            /** @description The same as `id`. */
            order_id: number;
            /** @description Opens this order without signing in. Keep it secret. */
            key: string;
            /** Format: date-time */
            created_at: string;
            status: components["schemas"]["OrderStatus"];
            /** @description The account as it was when it ordered; `null` for a guest. */
            user: {
                id: number;
                name: string;
                email: string;
            } | null;
            customer_name: string;
            customer_email: string;
            contact_number: string;
            shipping_address: string;
            note: string;
            /** @description Left out for all but staff. */
            staff_notes?: string;
            /** Format: date */
            delivery_date: string;
            tracking_number: string | null;
            items: components["schemas"]["OrderItem"][];
            currency: string;
            subtotal: components["schemas"]["Money"];
            shipping_fee: components["schemas"]["Money"];
            discount: components["schemas"]["Money"];
            total_amount: components["schemas"]["Money"];
            /** @description A line has no price yet, and the total leaves it out. */
            is_estimate: boolean;
            payment_method: string;
            payment_status: string;
            history: components["schemas"]["OrderEvent"][];
        };
        /**
         * @example {
         *       "id": 1,
         *       "contact": "416-555-0199",
         *       "reason": "Nobody home three times",
         *       "created_at": "2027-03-14T16:20:00.000Z",
         *       "by": "owner"
         *     }
         */
        BlockedContact: {
            id: number;
            contact: string;
            reason: string;
            /** Format: date-time */
            created_at: string;
            by: string;
        };
        /**
         * @example {
         *       "name": "Sample Shopper",
         *       "email": "shopper@example.com",
         *       "message": "Do you have okra today?"
         *     }
         */
        NewContactMessage: {
            name: components["schemas"]["Name"];
            email: components["schemas"]["Email"];
            phone?: string;
            message: string;
        };
        /**
         * @example {
         *       "id": 3,
         *       "created_at": "2027-03-14T16:20:00.000Z",
         *       "name": "Sample Shopper",
         *       "email": "shopper@example.com",
         *       "phone": "",
         *       "message": "Do you have okra today?",
         *       "is_read": false
         *     }
         */
        ContactMessage: {
            id: number;
            /** Format: date-time */
            created_at: string;
            name: string;
            email: string;
            phone: string;
            message: string;
            is_read: boolean;
        };
        /** @enum {string} */
        MailStatus: "queued" | "sent" | "failed";
        /**
         * @description Later versions may add kinds.
         * @enum {string}
         */
        MailKind: "confirmation" | "order_status" | "new_order" | "contact" | "verification" | "reset" | "account" | "test";
        /**
         * @example {
         *       "id": 9,
         *       "kind": "test",
         *       "status": "failed",
         *       "created_at": "2027-03-14T16:20:00.000Z",
         *       "sent_at": null,
         *       "to": "shop@example.com",
         *       "subject": "A test from Asswad Grocery",
         *       "text": "Mail from the shop works.",
         *       "html": "<p>Mail from the shop works.</p>",
         *       "is_private": false,
         *       "order": null,
         *       "last_error": "550 No such mailbox"
         *     }
         */
        Mail: {
            id: number;
            kind: components["schemas"]["MailKind"];
            status: components["schemas"]["MailStatus"];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            sent_at: string | null;
            to: string;
            subject: string;
            text: string;
            html: string;
            /** @description It holds a link into someone's account, so `text` and `html` are empty. */
            is_private: boolean;
            order: number | null;
            /** @description Why the last try failed. */
            last_error: string | null;
        };
        /**
         * @example {
         *       "new_orders": 2,
         *       "latest_order": 17,
         *       "low_stock": 3,
         *       "unread_messages": 1,
         *       "failed_mail": 0,
         *       "delayed_mail": 0
         *     }
         */
        Attention: {
            /** @description Those that are pending. */
            new_orders: number;
            /** @description The highest order number; 0 before the first. */
            latest_order: number;
            /** @description The products that `is_low_on_stock` matches. */
            low_stock: number;
            unread_messages: number;
            failed_mail: number;
            /** @description Queued, and tried without success. */
            delayed_mail: number;
        };
        /**
         * @example {
         *       "counts": {
         *         "products": 80,
         *         "orders": 17,
         *         "users": 4,
         *         "categories": 10
         *       },
         *       "order_count": 1,
         *       "sales": "41.98",
         *       "sales_by_day": [
         *         {
         *           "date": "2027-03-14",
         *           "order_count": 1,
         *           "sales": "41.98"
         *         }
         *       ],
         *       "best_sellers": [
         *         {
         *           "product": 12,
         *           "name": "Basmati Rice",
         *           "quantity": 2,
         *           "sales": "37.98"
         *         }
         *       ]
         *     }
         */
        Dashboard: {
            /** @description Of all time. */
            counts: {
                products: number;
                orders: number;
                users: number;
                categories: number;
            };
            order_count: number;
            sales: components["schemas"]["Money"];
            /** @description Every day, oldest first. Sales are the orders' totals, fees included. */
            sales_by_day: {
                /** Format: date */
                date: string;
                order_count: number;
                sales: components["schemas"]["Money"];
            }[];
            /** @description The 8 products with the highest sales. */
            best_sellers: {
                /** @description `null` once it is deleted. */
                product: number | null;
                name: string;
                quantity: number;
                sales: components["schemas"]["Money"];
            }[];
        };
        /**
         * @example {
         *       "order_count": 3,
         *       "total_spent": "125.94",
         *       "last_order_at": "2027-03-14T16:20:00.000Z"
         *     }
         */
        Spending: {
            order_count: number;
            total_spent: components["schemas"]["Money"];
            /** Format: date-time */
            last_order_at: string | null;
        };
        /**
         * @example {
         *       "done": {
         *         "details": true,
         *         "hours": true,
         *         "prices": false,
         *         "about": false,
         *         "mail": false,
         *         "products": true,
         *         "sample": false
         *       },
         *       "has_mail_server": true,
         *       "has_google": false,
         *       "google_redirect_uri": "https://api.example.com/accounts/google/login/callback/",
         *       "sample_products": 80,
         *       "sample_categories": 10
         *     }
         */
        Setup: {
            /** @description A group of settings is done once it has been saved, changed or not. */
            done: {
                /** @description Phone, e-mail and address are set. */
                details: boolean;
                hours: boolean;
                prices: boolean;
                about: boolean;
                /** @description A test mail has gone out through this mail server. */
                mail: boolean;
                /** @description The shop has a product of its own. */
                products: boolean;
                /** @description Nothing of the sample shop is left. */
                sample: boolean;
            };
            has_mail_server: boolean;
            has_google: boolean;
            /** Format: uri */
            google_redirect_uri: string;
            sample_products: number;
            sample_categories: number;
        };
    };
    responses: {
        /** @description Two JWTs, each with an `exp` claim. */
        Tokens: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "access": "eyJhbGciOi.access",
                 *       "refresh": "eyJhbGciOi.refresh"
                 *     }
                 */
                "application/json": {
                    access: string;
                    refresh: string;
                };
            };
        };
        /**
         * @description CSV in UTF-8 with a byte order mark, and with times in the shop's zone. Text that a
         *     spreadsheet would run as a formula has a `'` put before it.
         */
        Spreadsheet: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "text/csv": string;
            };
        };
        /** @description The mail. */
        Mail: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Mail"];
            };
        };
        /** @description The account. */
        User: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["User"];
            };
        };
        /** @description The settings. */
        Settings: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Settings"];
            };
        };
        /** @description The category. */
        Category: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Category"];
            };
        };
        /** @description The product. */
        Product: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Product"];
            };
        };
        /** @description The picture. */
        Image: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Image"];
            };
        };
        /** @description The variant. */
        Attribute: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Attribute"];
            };
        };
        /** @description The order. */
        Order: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Order"];
            };
        };
        /** @description Accepted. */
        Accepted: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "detail": "Accepted."
                 *     }
                 */
                "application/json": components["schemas"]["Detail"];
            };
        };
        /** @description The browser is sent on, to Google or to the storefront. */
        Redirect: {
            headers: {
                Location: string;
                [name: string]: unknown;
            };
            content?: never;
        };
        /** @description A rate limit is reached. */
        TooMany: {
            headers: {
                /** @description Seconds. */
                "Retry-After": string;
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "detail": "Too many wrong passwords. Try again in 15 minutes."
                 *     }
                 */
                "application/json": components["schemas"]["Detail"];
            };
        };
        /** @description It is deleted. */
        Deleted: {
            headers: {
                [name: string]: unknown;
            };
            content?: never;
        };
        /** @description Every bad field, with its messages. */
        BadFields: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["FieldErrors"];
            };
        };
        /** @description The token or password is missing, wrong or expired. */
        Unauthorized: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "detail": "Sign in to do this."
                 *     }
                 */
                "application/json": components["schemas"]["Detail"];
            };
        };
        /** @description The caller lacks the role. */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "detail": "Only staff may do this."
                 *     }
                 */
                "application/json": components["schemas"]["Detail"];
            };
        };
        /** @description There is no such record, or it is someone else's. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "detail": "No such product."
                 *     }
                 */
                "application/json": components["schemas"]["Detail"];
            };
        };
        /** @description The request is well formed, but the shop's state refuses it. Nothing has changed. */
        Conflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Conflict"];
            };
        };
        /** @description The body or its picture is over the limit. */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "detail": "The file is larger than 10 MB."
                 *     }
                 */
                "application/json": components["schemas"]["Detail"];
            };
        };
        /** @description The database does not answer, or Google does not. */
        Unavailable: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "detail": "The database does not answer."
                 *     }
                 */
                "application/json": components["schemas"]["Detail"];
            };
        };
    };
    parameters: {
        Id: components["schemas"]["Id"];
        /**
         * @description First and last row, from 0, at most 1,000 rows. Past the end, the list is empty.
         * @example [
         *       0,
         *       7
         *     ]
         */
        Range: [
            number,
            number
        ];
        /**
         * @description `q` looks in the username, name, e-mail address and phone number.
         * @example {
         *       "q": "sample"
         *     }
         */
        UserFilter: {
            q?: components["schemas"]["SearchText"];
            id?: components["schemas"]["Ids"];
            is_staff?: boolean;
        };
        /**
         * @description `q` looks in the order number, name, e-mail address and phone number; `#17` is that order
         *     alone. `mine` gives staff their own orders. `placed_from` and `placed_to` are days in the
         *     shop's zone, and both count.
         * @example {
         *       "status": "pending"
         *     }
         */
        OrderFilter: {
            q?: components["schemas"]["SearchText"];
            id?: components["schemas"]["Ids"];
            status?: components["schemas"]["OrderStatus"];
            user?: components["schemas"]["Id"];
            mine?: boolean;
            placed_from?: components["schemas"]["Date"];
            placed_to?: components["schemas"]["Date"];
        };
        /**
         * @description A random value that makes the call safe to repeat: the same value and order again, even at
         *     the same moment, give the order already placed. With another order, the answer is
         *     `key_reused`. A value belongs to its caller (guests count as one), lasts 7 days, and is not
         *     used up by a refusal.
         * @example 0b6f3c1e-7c0a-4d52-9a53-2f1de6b0a8c4
         */
        IdempotencyKey: string;
        /**
         * @description A random value that makes the call safe to repeat. While the record that it made exists, the
         *     same value gives that record as it now is, and makes no second one.
         * @example 0b6f3c1e-7c0a-4d52-9a53-2f1de6b0a8c4
         */
        CreationKey: string;
        /**
         * @description By default, newest first.
         * @example [
         *       "id",
         *       "DESC"
         *     ]
         */
        NewestFirst: [
            "id",
            components["schemas"]["SortDirection"]
        ];
    };
    requestBodies: {
        RefreshToken: {
            content: {
                /**
                 * @example {
                 *       "refresh": "eyJhbGciOi.refresh"
                 *     }
                 */
                "application/json": {
                    refresh: string;
                };
            };
        };
        Category: {
            content: {
                "multipart/form-data": components["schemas"]["NewCategory"];
                "application/json": components["schemas"]["NewCategory"];
            };
        };
        ProductChange: {
            content: {
                "application/json": components["schemas"]["ProductChange"];
                "multipart/form-data": components["schemas"]["ProductChange"];
                "application/x-www-form-urlencoded": components["schemas"]["ProductChange"];
            };
        };
        NewOrder: {
            content: {
                "application/json": components["schemas"]["NewOrder"];
            };
        };
    };
    headers: {
        /**
         * @description The rows given and the size of the whole list; `products *\/123` where none is given.
         * @example products 0-7/123
         */
        ContentRange: string;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getIndex: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The index. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Index"];
                };
            };
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It can. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": {
                        /** @enum {string} */
                        status: "ok";
                    };
                };
            };
            503: components["responses"]["Unavailable"];
        };
    };
    getContract: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The contract that this server runs on. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example openapi: 3.1.0 */
                    "application/yaml": string;
                };
            };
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
                "application/json": components["schemas"]["Registration"];
            };
        };
        responses: {
            201: components["responses"]["User"];
            400: components["responses"]["BadFields"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Credentials"];
                "application/x-www-form-urlencoded": components["schemas"]["Credentials"];
            };
        };
        responses: {
            200: components["responses"]["Tokens"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
            503: components["responses"]["Unavailable"];
        };
    };
    refreshToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["RefreshToken"];
        responses: {
            /** @description The new access token. The refresh token stays as it is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "access": "eyJhbGciOi.access"
                     *     }
                     */
                    "application/json": {
                        access: string;
                    };
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            413: components["responses"]["TooLarge"];
        };
    };
    signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["RefreshToken"];
        responses: {
            /** @description The session is over, or already was. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadFields"];
            413: components["responses"]["TooLarge"];
        };
    };
    startHandOver: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "3q2-7wEXAMPLE"
                     *     }
                     */
                    "application/json": {
                        code: string;
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    redeemHandOver: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "3q2-7wEXAMPLE"
                 *     }
                 */
                "application/json": {
                    code: components["schemas"]["OneTimeCode"];
                };
            };
        };
        responses: {
            200: components["responses"]["Tokens"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            413: components["responses"]["TooLarge"];
        };
    };
    getSignInMethods: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The ways. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "google": false,
                     *       "password_reset": true
                     *     }
                     */
                    "application/json": {
                        google: boolean;
                        /** @description It needs a mail server. */
                        password_reset: boolean;
                    };
                };
            };
        };
    };
    requestPasswordReset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "shopper@example.com"
                 *     }
                 */
                "application/json": {
                    email: components["schemas"]["Email"];
                };
            };
        };
        responses: {
            202: components["responses"]["Accepted"];
            400: components["responses"]["BadFields"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
        };
    };
    checkResetCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "3q2-7wEXAMPLE"
                 *     }
                 */
                "application/json": {
                    code: components["schemas"]["OneTimeCode"];
                };
            };
        };
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "username": "sample-shopper"
                     *     }
                     */
                    "application/json": {
                        username: string;
                    };
                };
            };
            400: components["responses"]["BadFields"];
            413: components["responses"]["TooLarge"];
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "3q2-7wEXAMPLE",
                 *       "password": "a long sample phrase"
                 *     }
                 */
                "application/json": {
                    code: components["schemas"]["OneTimeCode"];
                    password: components["schemas"]["NewPassword"];
                };
            };
        };
        responses: {
            200: components["responses"]["Tokens"];
            400: components["responses"]["BadFields"];
            413: components["responses"]["TooLarge"];
        };
    };
    startGoogleSignIn: {
        parameters: {
            query?: {
                /** @description A random value that comes back with the token, so that a tab knows its own sign-in. */
                tab?: string;
                /** @description Sign nobody in, and come back with `#link_token=…`, for `POST /api/auth/google/`. */
                link?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            302: components["responses"]["Redirect"];
            400: components["responses"]["BadFields"];
        };
    };
    finishGoogleSignIn: {
        parameters: {
            query?: {
                code?: string;
                state?: string;
                iss?: string;
                error?: string;
            };
            header?: never;
            path?: never;
            cookie?: {
                google_sign_in?: string;
            };
        };
        requestBody?: never;
        responses: {
            302: components["responses"]["Redirect"];
            400: components["responses"]["BadFields"];
        };
    };
    validateGoogleToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "access_token": "eyJhbGciOi.google"
                 *     }
                 */
                "application/json": {
                    access_token: components["schemas"]["GoogleToken"];
                };
            };
        };
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "valid": true
                     *     }
                     */
                    "application/json": {
                        valid: boolean;
                    };
                };
            };
            400: components["responses"]["BadFields"];
            413: components["responses"]["TooLarge"];
            503: components["responses"]["Unavailable"];
        };
    };
    linkGoogle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "link_token": "3q2-7wEXAMPLE"
                 *     }
                 */
                "application/json": {
                    link_token: components["schemas"]["OneTimeCode"];
                };
            };
        };
        responses: {
            200: components["responses"]["User"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
        };
    };
    unlinkGoogle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["User"];
            401: components["responses"]["Unauthorized"];
            409: components["responses"]["Conflict"];
        };
    };
    getProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["User"];
            401: components["responses"]["Unauthorized"];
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
                "application/json": components["schemas"]["ProfileChange"];
            };
        };
        responses: {
            200: components["responses"]["User"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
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
                /**
                 * @example {
                 *       "current_password": "a long sample phrase",
                 *       "password": "another sample phrase"
                 *     }
                 */
                "application/json": {
                    current_password?: components["schemas"]["Password"];
                    password: components["schemas"]["NewPassword"];
                };
            };
        };
        responses: {
            /** @description It is changed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
        };
    };
    requestVerification: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: components["responses"]["Accepted"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooMany"];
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
                /**
                 * @example {
                 *       "code": "3q2-7wEXAMPLE"
                 *     }
                 */
                "application/json": {
                    code: components["schemas"]["OneTimeCode"];
                };
            };
        };
        responses: {
            200: components["responses"]["User"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            413: components["responses"]["TooLarge"];
        };
    };
    getOwnData: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The data. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        profile: components["schemas"]["User"];
                        orders: components["schemas"]["Order"][];
                        messages: components["schemas"]["ContactMessage"][];
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
        };
    };
    deleteOwnAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "current_password": "a long sample phrase"
                 *     }
                 */
                "application/json": {
                    current_password?: components["schemas"]["Password"];
                };
            };
        };
        responses: {
            204: components["responses"]["Deleted"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
        };
    };
    listUsers: {
        parameters: {
            query?: {
                /**
                 * @description First and last row, from 0, at most 1,000 rows. Past the end, the list is empty.
                 * @example [
                 *       0,
                 *       7
                 *     ]
                 */
                range?: components["parameters"]["Range"];
                /**
                 * @description Field and direction. By default, oldest first.
                 * @example [
                 *       "username",
                 *       "ASC"
                 *     ]
                 */
                sort?: [
                    "id" | "username" | "email" | "first_name" | "last_name" | "is_staff" | "date_joined",
                    components["schemas"]["SortDirection"]
                ];
                /**
                 * @description `q` looks in the username, name, e-mail address and phone number.
                 * @example {
                 *       "q": "sample"
                 *     }
                 */
                filter?: components["parameters"]["UserFilter"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The accounts. */
            200: {
                headers: {
                    "Content-Range": components["headers"]["ContentRange"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["User"][];
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    exportUsers: {
        parameters: {
            query?: {
                /**
                 * @description `q` looks in the username, name, e-mail address and phone number.
                 * @example {
                 *       "q": "sample"
                 *     }
                 */
                filter?: components["parameters"]["UserFilter"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Spreadsheet"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    getUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["User"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
        };
    };
    deleteUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Deleted"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
        };
    };
    setStaffRights: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "is_staff": true
                 *     }
                 */
                "application/json": {
                    is_staff: boolean;
                };
            };
        };
        responses: {
            200: components["responses"]["User"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
        };
    };
    getSpending: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sums, without cancelled orders. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Spending"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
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
            200: components["responses"]["Settings"];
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
                "application/json": components["schemas"]["SettingsChange"];
            };
        };
        responses: {
            200: components["responses"]["Settings"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
        };
    };
    listCategories: {
        parameters: {
            query?: {
                /**
                 * @description First and last row, from 0, at most 1,000 rows. Past the end, the list is empty.
                 * @example [
                 *       0,
                 *       7
                 *     ]
                 */
                range?: components["parameters"]["Range"];
                /**
                 * @description Field and direction. By default, oldest first.
                 * @example [
                 *       "name",
                 *       "ASC"
                 *     ]
                 */
                sort?: [
                    "id" | "name" | "slug",
                    components["schemas"]["SortDirection"]
                ];
                /**
                 * @description `q` looks in the name.
                 * @example {
                 *       "q": "fruit"
                 *     }
                 */
                filter?: {
                    q?: components["schemas"]["SearchText"];
                    id?: components["schemas"]["Ids"];
                };
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The categories. */
            200: {
                headers: {
                    "Content-Range": components["headers"]["ContentRange"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Category"][];
                };
            };
            400: components["responses"]["BadFields"];
        };
    };
    createCategory: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Category"];
        responses: {
            201: components["responses"]["Category"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
        };
    };
    getCategory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Category"];
            404: components["responses"]["NotFound"];
        };
    };
    updateCategory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["CategoryChange"];
                "application/json": components["schemas"]["CategoryChange"];
            };
        };
        responses: {
            200: components["responses"]["Category"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
        };
    };
    deleteCategory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Deleted"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
        };
    };
    listProducts: {
        parameters: {
            query?: {
                /**
                 * @description First and last row, from 0, at most 1,000 rows. Past the end, the list is empty.
                 * @example [
                 *       0,
                 *       7
                 *     ]
                 */
                range?: components["parameters"]["Range"];
                /** @description Only this category's products; the same as `category` in `filter`. */
                category?: components["schemas"]["Id"];
                /** @description Of the products that match, only the oldest so many of each category. */
                per_category?: number;
                /**
                 * @description Field and direction. By default, oldest first.
                 * @example [
                 *       "name",
                 *       "ASC"
                 *     ]
                 */
                sort?: [
                    "id" | "name" | "slug" | "category" | "stock_quantity" | "is_active" | "is_featured",
                    components["schemas"]["SortDirection"]
                ];
                /**
                 * @example {
                 *       "q": "rice"
                 *     }
                 */
                filter?: components["schemas"]["ProductFilter"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The products. */
            200: {
                headers: {
                    "Content-Range": components["headers"]["ContentRange"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Product"][];
                };
            };
            400: components["responses"]["BadFields"];
        };
    };
    createProduct: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description A random value that makes the call safe to repeat. While the record that it made exists, the
                 *     same value gives that record as it now is, and makes no second one.
                 * @example 0b6f3c1e-7c0a-4d52-9a53-2f1de6b0a8c4
                 */
                "Idempotency-Key"?: components["parameters"]["CreationKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewProduct"];
                "multipart/form-data": components["schemas"]["NewProduct"];
                "application/x-www-form-urlencoded": components["schemas"]["NewProduct"];
            };
        };
        responses: {
            201: components["responses"]["Product"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
        };
    };
    updateProducts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BulkChange"];
            };
        };
        responses: {
            /** @description How many matched. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "count": 2
                     *     }
                     */
                    "application/json": {
                        count: number;
                    };
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
        };
    };
    previewSlug: {
        parameters: {
            query?: {
                /** @example Crème fraîche */
                name?: string;
                of?: "product" | "category";
                /** @description The record that is being renamed. */
                id?: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The slug. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "slug": "creme-fraiche"
                     *     }
                     */
                    "application/json": {
                        slug: string;
                    };
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    getProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Product"];
            404: components["responses"]["NotFound"];
        };
    };
    replaceProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ProductChange"];
        responses: {
            200: components["responses"]["Product"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
        };
    };
    deleteProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Deleted"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
        };
    };
    updateProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ProductChange"];
        responses: {
            200: components["responses"]["Product"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
        };
    };
    createImage: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description A random value that makes the call safe to repeat. While the record that it made exists, the
                 *     same value gives that record as it now is, and makes no second one.
                 * @example 0b6f3c1e-7c0a-4d52-9a53-2f1de6b0a8c4
                 */
                "Idempotency-Key"?: components["parameters"]["CreationKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["NewImage"];
            };
        };
        responses: {
            201: components["responses"]["Image"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
        };
    };
    deleteImage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Deleted"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
        };
    };
    updateImage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ImageChange"];
                "multipart/form-data": components["schemas"]["ImageChange"];
                "application/x-www-form-urlencoded": components["schemas"]["ImageChange"];
            };
        };
        responses: {
            200: components["responses"]["Image"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
        };
    };
    getPictureFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 5d41402abc4b2a76b9719d91-960x960 */
                picture: string;
                /** @example 320.webp */
                file: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    "Cache-Control": "public, max-age=31536000, immutable";
                    [name: string]: unknown;
                };
                content: {
                    "image/webp": Blob;
                };
            };
            404: components["responses"]["NotFound"];
        };
    };
    createAttribute: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description A random value that makes the call safe to repeat. While the record that it made exists, the
                 *     same value gives that record as it now is, and makes no second one.
                 * @example 0b6f3c1e-7c0a-4d52-9a53-2f1de6b0a8c4
                 */
                "Idempotency-Key"?: components["parameters"]["CreationKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAttribute"];
                "multipart/form-data": components["schemas"]["NewAttribute"];
                "application/x-www-form-urlencoded": components["schemas"]["NewAttribute"];
            };
        };
        responses: {
            201: components["responses"]["Attribute"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
        };
    };
    deleteAttribute: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Deleted"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
        };
    };
    updateAttribute: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttributeChange"];
                "multipart/form-data": components["schemas"]["AttributeChange"];
                "application/x-www-form-urlencoded": components["schemas"]["AttributeChange"];
            };
        };
        responses: {
            200: components["responses"]["Attribute"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
        };
    };
    getNextDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The day. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NextDelivery"];
                };
            };
        };
    };
    listOrders: {
        parameters: {
            query?: {
                /**
                 * @description First and last row, from 0, at most 1,000 rows. Past the end, the list is empty.
                 * @example [
                 *       0,
                 *       7
                 *     ]
                 */
                range?: components["parameters"]["Range"];
                /**
                 * @description Field and direction. By default, newest first.
                 * @example [
                 *       "created_at",
                 *       "DESC"
                 *     ]
                 */
                sort?: [
                    "id" | "created_at" | "status" | "total_amount" | "delivery_date",
                    components["schemas"]["SortDirection"]
                ];
                /**
                 * @description `q` looks in the order number, name, e-mail address and phone number; `#17` is that order
                 *     alone. `mine` gives staff their own orders. `placed_from` and `placed_to` are days in the
                 *     shop's zone, and both count.
                 * @example {
                 *       "status": "pending"
                 *     }
                 */
                filter?: components["parameters"]["OrderFilter"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The orders. */
            200: {
                headers: {
                    "Content-Range": components["headers"]["ContentRange"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"][];
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
        };
    };
    placeOrder: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description A random value that makes the call safe to repeat: the same value and order again, even at
                 *     the same moment, give the order already placed. With another order, the answer is
                 *     `key_reused`. A value belongs to its caller (guests count as one), lasts 7 days, and is not
                 *     used up by a refusal.
                 * @example 0b6f3c1e-7c0a-4d52-9a53-2f1de6b0a8c4
                 */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["NewOrder"];
        responses: {
            201: components["responses"]["Order"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
        };
    };
    placeGuestOrder: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description A random value that makes the call safe to repeat: the same value and order again, even at
                 *     the same moment, give the order already placed. With another order, the answer is
                 *     `key_reused`. A value belongs to its caller (guests count as one), lasts 7 days, and is not
                 *     used up by a refusal.
                 * @example 0b6f3c1e-7c0a-4d52-9a53-2f1de6b0a8c4
                 */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["NewOrder"];
        responses: {
            201: components["responses"]["Order"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
        };
    };
    lookUpOrder: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description A random value that makes the call safe to repeat: the same value and order again, even at
                 *     the same moment, give the order already placed. With another order, the answer is
                 *     `key_reused`. A value belongs to its caller (guests count as one), lasts 7 days, and is not
                 *     used up by a refusal.
                 * @example 0b6f3c1e-7c0a-4d52-9a53-2f1de6b0a8c4
                 */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["NewOrder"];
        responses: {
            200: components["responses"]["Order"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
        };
    };
    quoteOrder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "order_items": [
                 *         {
                 *           "product": 12,
                 *           "attribute": 31,
                 *           "quantity": 2
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    order_items: components["schemas"]["OrderLines"];
                };
            };
        };
        responses: {
            /** @description The amounts, with the lines in the order they were given. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Quote"];
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
        };
    };
    exportOrders: {
        parameters: {
            query?: {
                /**
                 * @description `q` looks in the order number, name, e-mail address and phone number; `#17` is that order
                 *     alone. `mine` gives staff their own orders. `placed_from` and `placed_to` are days in the
                 *     shop's zone, and both count.
                 * @example {
                 *       "status": "pending"
                 *     }
                 */
                filter?: components["parameters"]["OrderFilter"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Spreadsheet"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    getOrder: {
        parameters: {
            query?: {
                /** @description The order's `key`. */
                key?: string;
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Order"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
        };
    };
    updateOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OrderChange"];
            };
        };
        responses: {
            200: components["responses"]["Order"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
        };
    };
    sendConfirmationEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "orderId": 17
                 *     }
                 */
                "application/json": {
                    orderId: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            202: components["responses"]["Accepted"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
        };
    };
    listBlockedContacts: {
        parameters: {
            query?: {
                /**
                 * @description First and last row, from 0, at most 1,000 rows. Past the end, the list is empty.
                 * @example [
                 *       0,
                 *       7
                 *     ]
                 */
                range?: components["parameters"]["Range"];
                /**
                 * @description By default, newest first.
                 * @example [
                 *       "id",
                 *       "DESC"
                 *     ]
                 */
                sort?: components["parameters"]["NewestFirst"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The contacts. */
            200: {
                headers: {
                    "Content-Range": components["headers"]["ContentRange"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlockedContact"][];
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    blockContact: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "contact": "416-555-0199",
                 *       "reason": "Nobody home three times"
                 *     }
                 */
                "application/json": {
                    contact: string;
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description The contact. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BlockedContact"];
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
        };
    };
    unblockContact: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Deleted"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
        };
    };
    listContactMessages: {
        parameters: {
            query?: {
                /**
                 * @description First and last row, from 0, at most 1,000 rows. Past the end, the list is empty.
                 * @example [
                 *       0,
                 *       7
                 *     ]
                 */
                range?: components["parameters"]["Range"];
                /**
                 * @description By default, newest first.
                 * @example [
                 *       "id",
                 *       "DESC"
                 *     ]
                 */
                sort?: components["parameters"]["NewestFirst"];
                /**
                 * @example {
                 *       "is_read": false
                 *     }
                 */
                filter?: {
                    is_read?: boolean;
                };
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The messages. */
            200: {
                headers: {
                    "Content-Range": components["headers"]["ContentRange"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContactMessage"][];
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    sendContactMessage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewContactMessage"];
            };
        };
        responses: {
            /** @description The message. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContactMessage"];
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooMany"];
        };
    };
    deleteContactMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Deleted"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
        };
    };
    updateContactMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "is_read": true
                 *     }
                 */
                "application/json": {
                    is_read: boolean;
                };
            };
        };
        responses: {
            /** @description The message. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContactMessage"];
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
        };
    };
    listMail: {
        parameters: {
            query?: {
                /**
                 * @description First and last row, from 0, at most 1,000 rows. Past the end, the list is empty.
                 * @example [
                 *       0,
                 *       7
                 *     ]
                 */
                range?: components["parameters"]["Range"];
                /**
                 * @description By default, newest first.
                 * @example [
                 *       "id",
                 *       "DESC"
                 *     ]
                 */
                sort?: components["parameters"]["NewestFirst"];
                /**
                 * @example {
                 *       "status": "failed"
                 *     }
                 */
                filter?: {
                    status?: components["schemas"]["MailStatus"];
                    order?: components["schemas"]["Id"];
                    kind?: components["schemas"]["MailKind"];
                };
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The mail. */
            200: {
                headers: {
                    "Content-Range": components["headers"]["ContentRange"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Mail"][];
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    sendTestMail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "to": "shop@example.com"
                 *     }
                 */
                "application/json": {
                    to: components["schemas"]["Email"];
                };
            };
        };
        responses: {
            201: components["responses"]["Mail"];
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
        };
    };
    getMail: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Mail"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
        };
    };
    deleteMail: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Deleted"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
        };
    };
    resendMail: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Mail"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
        };
    };
    getAttention: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Attention"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    getDashboard: {
        parameters: {
            query?: {
                /** @description How many days, ending today. */
                days?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Dashboard"];
                };
            };
            400: components["responses"]["BadFields"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    getSetup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The steps. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Setup"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
    removeSampleShop: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Deleted"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
        };
    };
}
