climb-title = Escalada
climb-invitation = Até onde você chega?
climb-best = Recorde: nível { $bestLevel }
climb-level = Nível { $level }
climb-leave = Sair da Escalada
climb-make = Monte assim
climb-exactly =
    { $par ->
        [one] em exatamente { $par } movimento
        [many] em exatamente { $par } de movimentos
       *[other] em exatamente { $par } movimentos
    }
climb-to-go =
    { $left ->
        [0] Não falta nenhum movimento.
        [one] Falta { $left } movimento.
        [many] Faltam { $left } de movimentos.
       *[other] Faltam { $left } movimentos.
    }
climb-hearts =
    { $hearts ->
        [0] Acabaram os corações.
        [one] Resta { $hearts } coração.
        [many] Restam { $hearts } de corações.
       *[other] Restam { $hearts } corações.
    }
climb-stakes = Pense antes: um deslize custa um coração.
climb-no-stakes = Aqui você não perde corações.
climb-new-rules = Regras novas!
climb-slip = Esse deslize custa um coração e é desfeito.
climb-slip-free = Esse deslize é desfeito.
climb-reached = Você chegou ao nível { $level }
climb-new-best = Novo recorde!
climb-new = Nova escalada
climb-retries = Refaça seus deslizes
climb-retry = Nível { $level }, movimento { $number }
climb-friend = Com o link, outra pessoa joga os mesmos níveis.
climb-resume = Voltar à sua escalada no nível { $level }
